import Papa from 'papaparse';
import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import { bestGrid, checkQuotes, transposed, widthOf } from '../cells.ts';
import { MAX_CHARACTERS, MAX_COLUMNS } from '../limits.ts';
import { plainText } from '../plain-text.ts';
import { bareName, type StatLabel } from '../stats.ts';
import { guessColumns, headingCount, headsWeapons, ROLE_WORD, type ColumnMeaning } from './columns.ts';

export interface SheetRow {
  /** Where the user will find it: "Row 4", or "Column 4" in a sheet that runs across. */
  place: string;
  cells: string[];
}

/** A spreadsheet as one header and a row for each character, with a guess at what each column means. */
export interface Sheet {
  header: string[];
  rows: SheetRow[];
  columns: ColumnMeaning[];
  /** The rows of a list of weapons beside the fighters. */
  weaponRows: SheetRow[];
}

/** How many filled rows a title and its notes may take up above the header. */
const HEADER_SEARCH = 30;

function topOf(rows: string[][]): string[][] {
  const filled = rows.filter((row) => row.some(Boolean));
  return filled.slice(0, HEADER_SEARCH).map((row) => row.slice(0, MAX_COLUMNS));
}

function checkWidth(width: number): void {
  if (width > MAX_COLUMNS) refuse(`This spreadsheet has more than ${MAX_COLUMNS} columns.`);
}

/** Where each cell of a repeated header belongs. New headings are added to `header`. */
function align(header: string[], repeated: string[]): number[] {
  const keys = header.map(bareName);
  const ownKeys = repeated.map(bareName);
  return ownKeys.map((key, column) => {
    if (key === keys[column] || !key) return column;
    if (keys.includes(key)) return keys.indexOf(key);
    return column === 0 ? 0 : header.push(repeated[column] ?? '') - 1;
  });
}

function underHeader(rows: SheetRow[], headings: (row: string[]) => number): Omit<Sheet, 'columns'> {
  const top = rows.slice(0, HEADER_SEARCH).filter(({ cells }) => !headsWeapons(cells));
  const most = Math.max(0, ...top.map(({ cells }) => headings(cells)));
  const width = widthOf(rows.map(({ cells }) => cells));
  const isHeader = (cells: string[]): boolean =>
    headings(cells) >= Math.max(Math.min(most, 3), most / 2, 1) && headings(cells) * 2 >= cells.filter(Boolean).length;
  const first = top.find(
    ({ cells }) =>
      isHeader(cells) || (headings(cells) === most && (most > 1 || cells.some((cell) => bareName(cell) === 'name'))),
  );
  const header = Array.from({ length: width }, (_, column) => first?.cells[column] ?? '');
  const start = first ? rows.indexOf(first) + 1 : 0;
  // "Heroes" is as often above its headings as below them.
  const [title = '', ...beside] = rows[start - 2]?.cells.filter(Boolean) ?? [];
  const body: SheetRow[] = ROLE_WORD.test(title) && beside.length === 0 ? [{ place: '', cells: [title] }] : [];
  const weaponRows: SheetRow[] = [];
  let amongWeapons = false;
  let places = header.map((_, column) => column);
  for (const { place, cells } of rows.slice(start)) {
    if (headsWeapons(cells) && headings(cells) > 0) amongWeapons = true;
    else if (most > 1 && isHeader(cells)) {
      amongWeapons = false;
      places = align(header, cells);
      checkWidth(header.length);
    } else if (amongWeapons) weaponRows.push({ place, cells });
    else {
      body.push({ place, cells: header.map((_, column) => cells[places.indexOf(column)] ?? '') });
    }
  }
  return { header, rows: body, weaponRows };
}

/** The most headings that a row near the top of some text has. */
export function headingsIn(text: string): number {
  const rows = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => /\w/.test(line))
    .slice(0, HEADER_SEARCH)
    .map((line) => line.split(/[\t,;|]/));
  return Math.max(
    0,
    ...[...rows, rows.map(([first = '']) => first)].map((row) => (headsWeapons(row) ? 0 : headingCount(row, []))),
  );
}

/** Text with no headings may still be cells, which the preview can name. These kinds of text are not. */
function checkIsCells(text: string): void {
  const lines = text.split('\n', 200).filter((line) => /\p{L}/u.test(line));
  const mostly = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line.slice(0, 500))).length * 2 > lines.length;
  const instead = 'Copy the roster into the spreadsheet template, or export it from BattleScribe or New Recruit.';
  if (lines.length > 2 && mostly(/^\s*(- )?[\w ]{1,30}(:( |$)| ?= ?)/))
    refuse(`This is another app’s file, or notes written as “label: value”. ${instead}`);
  if (mostly(/^[^\t|;]*?(\p{Ll}+ ){4}[^\t|;]*$/u)) refuse(`This is prose, and not a list or a table. ${instead}`);
}

/** The first stage of reading a spreadsheet. A rule set's `stats` help it to know stat columns with unusual names. */
export function readSheet(text: string, stats: readonly StatLabel[] = []): Sheet {
  checkSize('spreadsheet', text.length);
  const headings = (row: string[]): number => headingCount(row, stats);
  const bestRow = (rows: string[][]): number => Math.max(0, ...rows.map(headings));
  const across = (rows: string[][]): number => bestRow(topOf(rows));
  const down = (rows: string[][]): number => bestRow(transposed(topOf(rows)).slice(0, 2));
  const grid = bestGrid(plainText(text), (rows) => {
    const width = widthOf(topOf(rows));
    return Math.max(across(rows), width > 1 ? down(rows) : 0) + width / (MAX_COLUMNS + 1);
  });
  if (across(grid.rows) < 2) checkIsCells(text);
  checkQuotes(grid);
  const filled = grid.rows.flatMap((cells, at) => (cells.some(Boolean) ? [{ place: `Row ${at + 1}`, cells }] : []));
  if (filled.length === 0) refuse('There is nothing to read: the roster is empty.');
  if (filled.length > MAX_CHARACTERS + 1) refuse(`This spreadsheet has more than ${MAX_CHARACTERS} rows.`);
  checkWidth(widthOf(grid.rows));

  const runsAcross = down(grid.rows) > Math.max(2, across(grid.rows));
  const turned = (): SheetRow[] =>
    transposed(filled.map(({ cells }) => cells)).map((cells, at) => ({ place: `Column ${at + 1}`, cells }));
  const { header, rows, weaponRows } = underHeader(runsAcross ? turned() : filled, headings);
  const cells = rows.map((row) => row.cells);
  return { header, rows, weaponRows, columns: guessColumns(header, cells, stats) };
}

/** A CSV file to fill in, with one character to a row. */
export function rosterTemplate(statLabels: string[]): string {
  const header = ['Name', 'Role', 'Type', 'Count', 'Points', ...statLabels, 'Items', 'Notes'];
  return `${Papa.unparse([header], { escapeFormulae: true })}\r\n`;
}
