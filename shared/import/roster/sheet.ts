import Papa from 'papaparse';
import { refuse } from '../../base/refusal.ts';
import { withoutDittos } from '../cells.ts';
import { HEADER_SEARCH, readSheet as readRows } from '../sheet.ts';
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
  const count = (cells: string[]): number => (headsWeapons(cells) ? 0 : headingCount(cells, stats));
  const { header, rows: all, runsAcross } = readRows(text, { isKey: (cell) => bareName(cell) === 'name', count });
  if (count(header) < 2) checkIsCells(text);
  if (all.length === 0) refuse('There is nothing to read: the roster is empty.');
  const rows: SheetRow[] = [];
  const weaponRows: SheetRow[] = [];
  let amongWeapons = false;
  for (const [at, { number, cells, part }] of all.entries()) {
    const row = { place: `${runsAcross ? 'Column' : 'Row'} ${number}`, cells };
    // "Heroes" is as often above its headings as below them.
    const isRole = all[at + 1]?.part === 'header' && ROLE_WORD.test(cells.filter(Boolean).join());
    if (part === 'header') amongWeapons = false;
    else if (part === 'body' && headsWeapons(cells) && headingCount(cells, stats) > 0) amongWeapons = true;
    else if (part === 'body' || isRole) (amongWeapons ? weaponRows : rows).push(row);
  }
  const written = rows.map((row) => row.cells);
  const columns = guessColumns(header, withoutDittos(written, -1), stats);
  const cells = withoutDittos(written, columns.indexOf('name'));
  return { header, rows: rows.map((row, at) => ({ ...row, cells: cells[at] ?? [] })), weaponRows, columns };
}

/** A CSV file to fill in, with one character to a row. */
export function rosterTemplate(statLabels: string[]): string {
  const header = ['Name', 'Role', 'Type', 'Count', 'Points', ...statLabels, 'Items', 'Notes'];
  return `${Papa.unparse([header], { escapeFormulae: true })}\r\n`;
}
