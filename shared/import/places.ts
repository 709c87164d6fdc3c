import { checkSize } from '../base/files.ts';
import { refuse } from '../base/refusal.ts';
import { counted, folded } from '../base/words.ts';
import { MAX_PLACES } from '../model/place.ts';
import { bestGrid, checkQuotes } from './cells.ts';
import { plainText, quoted } from './plain-text.ts';

const HEADINGS = {
  name: /^((place|territory|location|site) ?)?names?$|^(places?|territor(y|ies)|locations?|regions?|sites?|districts?)$/,
  holder: /^(held by|holder|owner|owned by|controlled by|controller|force|team|gang|warband)$/,
  worth: /^(worth|points|pts|value|vps?|victory points)$/,
  tags: /^(tags?|type|kind|keywords)$/,
  boons: /^(boons?|income|benefits?|bonus|rewards?)$/,
  links: /^(links?|linked to|adjacent( to)?|next to|neighbou?rs|borders|connections?)$/,
  notes: /^(notes?|description|text)$/,
};
type Column = keyof typeof HEADINGS;

/** One row's cells as they were typed. `row` counts from 1, as the spreadsheet does. */
export type PlaceRow = Record<Column, string> & { row: number };

const columnOf = (heading: string): Column | undefined =>
  (Object.keys(HEADINGS) as Column[]).find((column) =>
    HEADINGS[column].test(folded(heading).replace(/^\*+|[*:]+$/g, '')),
  );

const isHeader = (cells: string[]): boolean => cells.some((cell) => columnOf(cell) === 'name');
const known = (cells: string[] = []): number => cells.filter(columnOf).length;

/** A title or a blank line may come before the headings, but nothing that fills two cells. */
function headerIn(rows: string[][]): number {
  const first = rows.findIndex((cells) => cells.filter(Boolean).length > 1);
  if (first >= 0) return isHeader(rows[first] ?? []) ? first : -1;
  const top = rows.findIndex((cells) => cells.some(Boolean));
  return isHeader(rows[top] ?? []) ? top : -1;
}

/** A column that has another heading, or repeats one that holds a single value, goes into the notes under that heading. */
function rowFrom(headings: string[], cells: string[], row: number): PlaceRow {
  const read: PlaceRow = { row, name: '', holder: '', worth: '', tags: '', boons: '', links: '', notes: '' };
  const columns = headings.map(columnOf);
  for (const [index, cell] of cells.entries()) {
    if (!cell) continue;
    const column = columns[index];
    const isSpare = !column || (['name', 'holder', 'worth'].includes(column) && columns.indexOf(column) < index);
    const into = isSpare ? 'notes' : column;
    const text = isSpare && headings[index] ? `${headings[index]}: ${cell}` : cell;
    read[into] = read[into] ? `${read[into]}\n${text}` : text;
  }
  return read;
}

/** Reads cells under a row of headings, or a plain list with a name on each line. A last row of totals is no place. */
export function readPlaces(pasted: string): PlaceRow[] {
  checkSize('spreadsheet', pasted.length);
  const text = plainText(pasted);
  const grid = bestGrid(text, (rows) => known(rows[headerIn(rows)]));
  const at = headerIn(grid.rows);
  const lines = text.split('\n').map((line) => line.trim());
  const isTable = (line: string): boolean => line.includes('\t') || line.includes('|');
  const filled = lines.filter(Boolean);
  if (at < 0 && (filled.some(isTable) || (filled.length > 1 && filled.every((line) => /[,;]/.test(line)))))
    refuse(`The first row must name the columns, one of them “Name”. It is ${quoted(filled[0] ?? '')}.`);
  if (at >= 0) checkQuotes(grid);
  const headings = grid.rows[at] ?? ['Name'];
  const numbered = grid.rows.map((cells, index) => ({ cells, row: index + 1 })).slice(at + 1);
  const rows = numbered.filter(({ cells }) => cells.some(Boolean));
  if (rows.length > MAX_PLACES)
    refuse(`That is ${counted(rows.length, 'place')}, and a campaign can have ${MAX_PLACES}.`);
  const read = rows.map(({ cells, row }) => rowFrom(headings, cells, row));
  return /^(grand )?totals?:?$/i.test(read.at(-1)?.name ?? '') ? read.slice(0, -1) : read;
}
