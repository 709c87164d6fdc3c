import { ticks as ticksBetween, nice } from 'd3-array';
import type { Chart } from '../model.ts';
import { escaped } from './escape.ts';

/** Mid tones that show on light and dark. With the dashes and the labels, no line is told by its colour alone. */
const COLOURS = ['#b5402f', '#3d7ab8', '#4f8a4b', '#b07d1e', '#8d64b5', '#2f9090', '#c25d8f', '#80766a'];
const DASHES = ['none', '6 3', '1 3', '9 3 1 3', '3 3'];
const TYPE = 11;
const ROW = 13;
/** A generous guess at a letter's width, since text cannot be measured here. */
const LETTER = TYPE * 0.5;

function shortened(name: string, most: number): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  if (letters.length <= most) return name;
  const kept = letters.slice(0, most - 1).join('');
  return `${kept.trim()}…`;
}

/** Heights for labels, in order, as near to those wanted as they can be without touching or passing `floor`. */
function spread(wanted: number[], floor: number): number[] {
  let last = -Infinity;
  const pushed = wanted.map((y) => (last = Math.max(y, last + ROW)));
  return pushed.map((y, index) => Math.min(y, floor - (pushed.length - 1 - index) * ROW));
}

export function chartSummary({ title, lines }: Chart): string {
  return `${title}, battle by battle. Now: ${lines.map(({ name, values }) => `${name} ${values.at(-1)}`).join(', ')}.`;
}

/** A line chart with each line named at its end. It has no `style`, so a page's policy lets it in as it is. */
export function chartSvg(chart: Chart, width: number, least: number): string {
  const { title, battles, lines, periods } = chart;
  const height = Math.max(least, lines.length * ROW + 36);
  const most = Math.floor((width * 0.37) / LETTER);
  const names = lines.map(({ name }) => shortened(name, most));
  const room = Math.max(...names.map(({ length }) => Math.min(length, most))) * LETTER;
  const [left, right, top, bottom] = [30, Math.round(width - room - 20), 22, height - 18];
  const values = lines.flatMap(({ values }) => values.filter((value) => value !== null));
  const [low, high] = nice(Math.min(...values), Math.max(...values, Math.min(...values) + 1), 4);
  const total = battles.at(-1) || 1;
  const x = (battle: number): number => Math.round(left + ((right - left) * battle) / total);
  const y = (value: number): number => Math.round(bottom - ((bottom - top) * (value - low)) / (high - low));
  const text = (at: [number, number], words: string | number, more = ''): string =>
    `<text x="${at[0]}" y="${at[1]}" ${more}>${escaped(`${words}`)}</text>`;
  const rule = (path: string, more = ''): string => `<path d="${path}" stroke="currentColor" opacity=".25" ${more}/>`;
  const whole = (from: number, to: number): number[] => ticksBetween(from, to, 4).filter(Number.isInteger);

  const frame = [
    text([0, TYPE], `${title}, battle by battle`, 'font-weight="bold"'),
    ...whole(low, high).map(
      (at) => rule(`M${left} ${y(at)}H${right}`) + text([left - 4, y(at) + 4], at, 'text-anchor="end"'),
    ),
    ...whole(0, total).map((at) => text([x(at), height - 4], at, 'text-anchor="middle"')),
    ...periods.map(({ battles }) => rule(`M${x(battles)} ${top}V${bottom}`, 'stroke-dasharray="3 2"')),
  ];
  const ends = lines.map(({ values }) => y(values.at(-1) ?? low));
  const labels = spread(ends, height - 8);
  const drawn = lines.map(({ values }, index) => {
    const points = values.flatMap((value, at) => (value === null ? [] : `${x(battles[at] ?? 0)} ${y(value)}`));
    const [end = 0, label = 0] = [ends[index], labels[index]];
    const pen = `stroke="${COLOURS[index % COLOURS.length]}" fill="none" stroke-linejoin="round" stroke-linecap="round"`;
    return [
      '<g class="line">',
      `<path d="M${points.join('L')}" ${pen} stroke-width="1.6" stroke-dasharray="${DASHES[index % DASHES.length]}"/>`,
      `<circle cx="${right}" cy="${end}" r="1.2" ${pen} stroke-width="2.4"/>`,
      `<path d="M${right} ${end}L${right + 14} ${label}" ${pen} stroke-width=".6"/>`,
      text([right + 17, label + 4], names[index] ?? ''),
      '</g>',
    ].join('');
  });
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-size="${TYPE}" fill="currentColor"`;
  return `<svg ${root} role="img" aria-label="${escaped(chartSummary(chart))}">${[...frame, ...drawn].join('')}</svg>`;
}
