import { pairs } from 'd3-array';
import { blended, BLACK, WHITE } from '../../base/contrast.ts';
import { fingerprint, mix } from '../../base/hash.ts';
import type { Point, Size } from '../../model/regions.ts';
import type { DrawnPlace, Livery, MapDrawing } from '../map-drawing.ts';
import { escaped } from './escape.ts';
import { LETTER_WIDTH, wrapped } from './lettering.ts';

const PAPER = '#f7f0df';
const INK = '#2a231c';

/** Strokes on a tile of 14 by 14. */
const PATTERNS = [
  'M-2 2l4-4M0 14L14 0M12 16l4-4',
  'M3.5 3.5h1v1h-1zM10 10h1v1h-1z',
  'M0 7H14',
  'M0 0L14 14M14 0L0 14',
  'M7 0V14',
  'M0 10l7-6l7 6',
  'M0 7H14M7 0V14',
  'M7 3a4 4 0 1 0 .01 0',
  'M-2 12l4 4M0 0L14 14M12-2l4 4',
  'M4 7h6M7 4v6',
];
const CROSSED_SWORDS = 'M-8-8L8 8M8-8L-8 8M2 7l5-5M-2 7l-5-5';

/** So many places are lettered at the usual size. Fewer are lettered larger, and more smaller, to be zoomed in on. */
const ROOMY = 15;
const LARGEST = 1.35;
const LETTER_SIZES = { name: 18, holder: 15 };
/** A drawing in a file cannot use the app's own narrow typeface, and a name is in bold. */
const BOLDER = 1.15;
const LETTERS_IN_A_ROW = 17;

const tenths = (length: number): number => Math.round(length * 10) / 10;
const rounded = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];
const spot = ([x, y]: Point): string => `${tenths(x)} ${tenths(y)}`;

const strokesOf = ({ pattern }: Livery): string => PATTERNS.at(pattern % PATTERNS.length) as string;

/** Two maps on one page may both define it, so the id stands for all that is in the pattern. */
const patternId = (livery: Livery): string => `fill-${fingerprint([livery.colour, strokesOf(livery)])}`;

function tileOf(livery: Livery): string {
  const background = `<path d="M0 0H14V14H0z" fill="${blended(livery.colour, WHITE, 0.62)}"/>`;
  return `${background}<path d="${strokesOf(livery)}" fill="none" stroke="${livery.colour}" stroke-width="1.7"/>`;
}

const patternOf = (livery: Livery): string =>
  `<pattern id="${patternId(livery)}" width="14" height="14" patternUnits="userSpaceOnUse">${tileOf(livery)}</pattern>`;

/** Bends a border as a pen would. It depends only on the two ends, so the regions on both sides get the same line. */
function bent(from: Point, to: Point): Point[] {
  const a = rounded(from);
  const b = rounded(to);
  const start = (a[0] - b[0] || a[1] - b[1]) < 0 ? a : b;
  const end = start === a ? b : a;
  const across = end[0] - start[0];
  const down = end[1] - start[1];
  if (Math.hypot(across, down) < 18) return [to];
  const bend = (([...start, ...end].reduce(mix, 0) % 200) - 100) / 900;
  const middle: Point = [start[0] + across / 2 - down * bend, start[1] + down / 2 + across * bend];
  return [...bent(from, middle), ...bent(middle, to)];
}

function outlineOf(region: Point[], { width, height }: Size): string {
  const isFrame = (a: Point, b: Point): boolean =>
    (a[0] === b[0] && a[0] % width === 0) || (a[1] === b[1] && a[1] % height === 0);
  const points = pairs(region).flatMap(([from, to]) => (isFrame(from, to) ? [to] : bent(from, to)));
  return `M${points.map((point) => rounded(point).join(' ')).join('L')}z`;
}

function regionOf({ region = [], holder }: DrawnPlace, map: MapDrawing): string {
  if (region.length === 0) return '';
  const fill = holder ? `url(#${patternId(holder)})` : 'none';
  const opacity = map.picture ? 0.5 : 0.85;
  return `<path d="${outlineOf(region, map)}" fill="${fill}" fill-opacity="${opacity}" stroke="${INK}" stroke-width="2" stroke-linejoin="round"/>`;
}

function pinOf({ at, holder, staked, region }: DrawnPlace, scale: number): string {
  const radius = region ? 9 : 17;
  const fill = !holder ? WHITE : region ? holder.colour : `url(#${patternId(holder)})`;
  const rim = holder && !region ? blended(holder.colour, BLACK, 0.25) : INK;
  const swords = `<circle r="14" fill="${INK}" stroke="${WHITE}" stroke-width="2"/><path d="${CROSSED_SWORDS}" stroke="${WHITE}" stroke-width="2.4" stroke-linecap="round"/>`;
  const stake = staked ? `<g transform="translate(${radius + 9} ${-radius})">${swords}</g>` : '';
  return `<g transform="translate(${spot(at)}) scale(${scale})"><circle r="${radius}" fill="${fill}" stroke="${rim}" stroke-width="3"/>${stake}</g>`;
}

/** The name and the holder's, on a plate under the pin, or over it at the foot of the map. */
function labelOf({ name, at, holder, region }: DrawnPlace, scale: number, { width, height }: Size): string {
  const rows = [
    ...wrapped(name, LETTERS_IN_A_ROW, 2).map((text) => ({
      text,
      size: LETTER_SIZES.name * scale,
      style: 'font-weight="bold"',
    })),
    ...wrapped(holder?.name ?? '', LETTERS_IN_A_ROW + 5, 2).map((text) => ({
      text,
      size: LETTER_SIZES.holder * scale,
      style: 'font-style="italic"',
    })),
  ].filter(({ text }) => text);
  const wide = Math.max(...rows.map(({ text, size }) => text.length * size * LETTER_WIDTH * BOLDER)) + 10 * scale;
  const deep = rows.reduce((sum, { size }) => sum + size * 1.08, 7 * scale);
  const gap = (region ? 19 : 22) * Math.min(scale, 1);
  const top = at[1] + gap + deep > height ? at[1] - gap - deep : at[1] + gap;
  const middle = Math.min(Math.max(at[0], wide / 2 + 2), width - wide / 2 - 2);
  let baseline = top;
  const lines = rows.map(({ text, size, style }) => {
    baseline += size * 1.08;
    return `<text x="${tenths(middle)}" y="${tenths(baseline)}" font-size="${tenths(size)}" ${style}>${escaped(text)}</text>`;
  });
  const box = `x="${tenths(middle - wide / 2)}" y="${tenths(top)}" width="${tenths(wide)}" height="${tenths(deep)}"`;
  return `<rect ${box} rx="3" fill="${PAPER}" fill-opacity=".92"/>${lines.join('')}`;
}

const scaleOf = ({ places }: MapDrawing): number =>
  Math.round(Math.min(LARGEST, Math.sqrt(ROOMY / places.length)) * 100) / 100;

/** In the map's own units. */
export const smallestLettering = (map: MapDrawing): number => LETTER_SIZES.holder * scaleOf(map);

export const pinText = ({ name, holder, staked }: DrawnPlace): string =>
  `${name}: ${holder?.name ?? 'unclaimed'}${staked ? ', at stake' : ''}`;

export const mapSummary = ({ places }: MapDrawing): string => `${['The map', ...places.map(pinText)].join('. ')}.`;

/** One tile of a holder's pattern, to stand beside its name. */
export const swatchSvg = (livery: Livery): string =>
  `<svg viewBox="0 0 14 14" aria-hidden="true">${tileOf(livery)}</svg>`;

/**
 * The one drawing of the map, for screen and paper. It has no `style`, so a page's policy lets it in as it is.
 * Without `pictureUrl`, a map that has a picture is transparent, to be laid over it.
 */
export function mapSvg(map: MapDrawing, pictureUrl?: string): string {
  const { width, height, places, links } = map;
  const scale = scaleOf(map);
  const sheet = `width="${width}" height="${height}"`;
  const roads = links.map(([from, to]) => `M${spot(from)}L${spot(to)}`).join('');
  const layers = [
    `<defs>${[...new Set(places.flatMap(({ holder }) => (holder ? patternOf(holder) : [])))].join('')}</defs>`,
    map.picture ? '' : `<rect ${sheet} fill="${PAPER}"/>`,
    pictureUrl ? `<image ${sheet} preserveAspectRatio="none" href="${escaped(pictureUrl)}"/>` : '',
    ...places.map((place) => regionOf(place, map)),
    roads && `<path d="${roads}" stroke="${PAPER}" stroke-width="7"/>`,
    roads && `<path d="${roads}" stroke="${INK}" stroke-width="3" stroke-dasharray="9 6"/>`,
    `<rect ${sheet} fill="none" stroke="${INK}" stroke-width="5"/>`,
    ...(map.isUnlettered ? [] : places.map((place) => labelOf(place, scale, map))),
    ...places.map((place) => pinOf(place, Math.min(scale, 1))),
  ];
  const lettering = `font-family="Alegreya,Palatino,Times New Roman,serif" text-anchor="middle" fill="${INK}"`;
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${lettering}`;
  return `<svg ${root} role="img" aria-label="${escaped(mapSummary(map))}">${layers.join('')}</svg>`;
}
