import { refuse } from '../base/refusal.ts';
import { counted, folded } from '../base/words.ts';
import { MAX_PLACES } from '../model/place.ts';
import { plainText, quoted } from './plain-text.ts';
import { bodyOf, readSheet } from './sheet.ts';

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

/** A plain list has a name on each line. */
function plainList(text: string): PlaceRow[] {
  const lines = plainText(text)
    .split('\n')
    .map((line) => line.trim());
  const filled = lines.filter(Boolean);
  if (filled.some((line) => /[\t|]/.test(line)) || (filled.length > 1 && filled.every((line) => /[,;]/.test(line))))
    refuse(`The first row must name the columns, one of them “Name”. It is ${quoted(filled[0] ?? '')}.`);
  return lines.flatMap((line, at) => (line ? rowFrom(['Name'], [line], at + 1) : []));
}

/** Reads cells under a row of headings, or a plain list. */
export function readPlaces(text: string): PlaceRow[] {
  const sheet = readSheet(text, { isKey: (cell) => columnOf(cell) === 'name' });
  // A title may come before the headings, but nothing that fills two cells.
  const first = sheet.rows.find(({ cells }) => cells.filter(Boolean).length > 1);
  const rows = [first, sheet.rows[0]].some((row) => row?.zone === 'header')
    ? bodyOf(sheet).map(({ cells, number }) => rowFrom(sheet.header, cells, number))
    : plainList(text);
  if (rows.length > MAX_PLACES)
    refuse(`That is ${counted(rows.length, 'place')}, and a campaign can have ${MAX_PLACES}.`);
  return rows;
}
