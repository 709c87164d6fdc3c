import { ticks as ticksBetween, nice, sum } from 'd3-array';
import { FOR_LINES, readableOn } from '../../base/contrast.ts';
import type { Chart } from '../model.ts';
import { escaped } from './escape.ts';
import { LETTER_WIDTH, widthOf, wrapped } from './lettering.ts';

/** With the dashes and the labels, no line is told by its colour alone. */
const DASHES = ['none', '6 3', '1 3', '9 3 1 3', '3 3'];
const FONT_SIZE = 11;
const ROW_HEIGHT = 13;
const MOST_ROWS = 3;
const LETTER = FONT_SIZE * LETTER_WIDTH;

/** The darkest light page and the lightest dark one that a chart is drawn on. A line must show on both. */
const BACKGROUNDS = { light: '#fffcf5', dark: '#25211d' };
const inkFor = (colour: string): string =>
  readableOn(BACKGROUNDS.dark, readableOn(BACKGROUNDS.light, colour, FOR_LINES), FOR_LINES);

const heightOf = (rows: string[]): number => (rows.length - 1) * FONT_SIZE + ROW_HEIGHT;

/** The y of each label, in order, as near to those wanted as they can be without touching or passing `floor`. */
function spread(wanted: number[], heights: number[], floor: number): number[] {
  let free = -Infinity;
  return wanted.map((y, index) => {
    const at = Math.min(Math.max(y, free), floor + ROW_HEIGHT - sum(heights.slice(index)));
    free = at + (heights[index] ?? ROW_HEIGHT);
    return at;
  });
}

export function chartSummary({ title, lines }: Chart): string {
  return `${title}, battle by battle. Now: ${lines.map(({ name, values }) => `${name} ${values.at(-1)}`).join(', ')}.`;
}

/** A line chart with each line named at its end. It has no `style`, so a page's policy lets it in as it is. */
export function chartSvg(chart: Chart, width: number, leastHeight: number): string {
  const { title, battles, lines, periods } = chart;
  const lettersInRow = Math.floor((width * 0.33) / LETTER);
  const names = lines.map(({ name }) => wrapped(name, lettersInRow, MOST_ROWS));
  const heights = names.map(heightOf);
  const height = Math.max(leastHeight, sum(heights) + 36);
  const labelsWidth = Math.max(...names.flat().map(widthOf)) * FONT_SIZE;
  const right = Math.round(width - labelsWidth - 20);
  const top = 22;
  const bottom = height - 18;
  const values = lines.flatMap(({ values }) => values.filter((value) => value !== null));
  const [low, high] = nice(Math.min(...values), Math.max(...values, Math.min(...values) + 1), 4);
  const left = Math.ceil(Math.max(widthOf(`${low}`), widthOf(`${high}`)) * FONT_SIZE) + 6;
  const total = battles.at(-1) || 1;
  const x = (battle: number): number => Math.round(left + ((right - left) * battle) / total);
  const y = (value: number): number => Math.round(bottom - ((bottom - top) * (value - low)) / (high - low));
  const text = (at: [number, number], words: string | number, more = ''): string =>
    `<text x="${at[0]}" y="${at[1]}" ${more}>${escaped(`${words}`)}</text>`;
  const rule = (path: string, more = ''): string => `<path d="${path}" stroke="currentColor" opacity=".25" ${more}/>`;
  const wholeTicks = (from: number, to: number): number[] => ticksBetween(from, to, 4).filter(Number.isInteger);

  const frame = [
    text([0, FONT_SIZE], `${title}, battle by battle`, 'font-weight="bold"'),
    ...wholeTicks(low, high).map(
      (at) => rule(`M${left} ${y(at)}H${right}`) + text([left - 4, y(at) + 4], at, 'text-anchor="end"'),
    ),
    ...wholeTicks(0, total).map((at) => text([x(at), height - 4], at, 'text-anchor="middle"')),
    ...periods.map(({ battles }) => rule(`M${x(battles)} ${top}V${bottom}`, 'stroke-dasharray="3 2"')),
  ];
  const ends = lines.map(({ values }) => y(values.at(-1) ?? low));
  const labels = spread(ends, heights, height - 8);
  const drawn = lines.map(({ values, pen, colour }, index) => {
    const points = values.flatMap((value, at) => (value === null ? [] : `${x(battles[at] ?? 0)} ${y(value)}`));
    const end = ends[index] ?? 0;
    const label = labels[index] ?? 0;
    const ink = `stroke="${inkFor(colour)}" fill="none" stroke-linejoin="round" stroke-linecap="round"`;
    return [
      '<g class="line">',
      `<path d="M${points.join('L')}" ${ink} stroke-width="1.6" stroke-dasharray="${DASHES[pen % DASHES.length]}"/>`,
      `<circle cx="${right}" cy="${end}" r="1.2" ${ink} stroke-width="2.4"/>`,
      `<path d="M${right} ${end}L${right + 14} ${label}" ${ink} stroke-width=".6"/>`,
      ...(names[index] ?? []).map((row, at) => text([right + 17, label + 4 + at * FONT_SIZE], row)),
      '</g>',
    ].join('');
  });
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-size="${FONT_SIZE}" fill="currentColor"`;
  return `<svg ${root} role="img" aria-label="${escaped(chartSummary(chart))}">${[...frame, ...drawn].join('')}</svg>`;
}
