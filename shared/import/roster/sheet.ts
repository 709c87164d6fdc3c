import Papa from 'papaparse';
import { refuse } from '../../base/refusal.ts';
import { withoutDittos } from '../cells.ts';
import { CELL_BREAK, HEADER_SEARCH, readSheet as readRows, type SheetRow as Row } from '../sheet.ts';
import { bareName, type StatLabel } from '../stats.ts';
import type { Guide } from './account.ts';
import { guessColumns, headingCount, headsWeapons, ROLE_WORD, type ColumnMeaning } from './columns.ts';

export interface SheetRow extends Omit<Row, 'zone'> {
  /** Where the user will find it: "Row 4", or "Column 4" in a sheet that runs across. */
  where: string;
  /** A list of weapons may stand among the fighters. */
  zone: Row['zone'] | 'weapons';
}

/** A spreadsheet's rows, with a guess at what each column means. */
export interface Sheet {
  header: string[];
  rows: SheetRow[];
  columns: ColumnMeaning[];
}

/** A name of its own for every column. */
export function headingsOf({ header }: Sheet): string[] {
  return header.map((heading, at) => {
    if (!heading) return `Column ${at + 1}`;
    return header.indexOf(heading) === at ? heading : `${heading} (column ${at + 1})`;
  });
}

/** The most headings that a row near the top of some text has, and how many run down its side. */
export function headingsIn(text: string): { across: number; down: number } {
  const rows = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => /\w/.test(line))
    .slice(0, HEADER_SEARCH)
    .map((line) => line.split(/[\t,;|]/));
  const count = (row: string[]): number => (headsWeapons(row) ? 0 : headingCount(row, []));
  return { across: Math.max(0, ...rows.map(count)), down: count(rows.map(([first = '']) => first)) };
}

/** Whether text with no prices is a sheet: it has headings, or most of its lines are cut into cells. */
export function isCells(text: string): boolean {
  const lines = text.split(/[\r\n]+/, 200).filter((line) => line.trim());
  const [first = ''] = lines;
  const isOneColumn = headingCount([first], []) > 0 && !ROLE_WORD.test(first.trim());
  const cut = lines.filter((line) => /[\t|;]|,(?! )/.test(line.trim()));
  return isOneColumn || headingsIn(text).across >= 2 || cut.length * 2 >= lines.length;
}

/** The first stage of reading a spreadsheet. A rule set's `stats` help it to know stat columns with unusual names. */
export function readSheet(text: string, stats: readonly StatLabel[] = [], { chosen }: Guide = {}): Sheet {
  const count = (cells: string[]): number => (headsWeapons(cells) ? 0 : headingCount(cells, stats));
  const {
    header,
    rows: all,
    runsAcross,
  } = readRows(text, {
    isKey: (cell) => bareName(cell) === 'name',
    count,
    // A heading of one cell gives a role, and heads no columns.
    isChosen: (row) => (chosen?.has(row) ? chosen.get(row) === 'heading' && row.includes(CELL_BREAK) : undefined),
  });
  if (all.length === 0) refuse('There is nothing to read: the roster is empty.');
  let amongWeapons = false;
  const rows = all.map((row): SheetRow => {
    const starts = row.zone === 'body' && headsWeapons(row.cells) && headingCount(row.cells, stats) > 0;
    amongWeapons = starts || (amongWeapons && row.zone !== 'header');
    return {
      ...row,
      where: `${runsAcross ? 'Column' : 'Row'} ${row.number}`,
      ...(amongWeapons && { zone: 'weapons' }),
    };
  });
  const written = rows.map(({ cells }) => cells);
  const body = withoutDittos(written, -1).filter((_, at) => rows[at]?.zone === 'body');
  const columns = guessColumns(header, body, stats);
  const cells = withoutDittos(written, columns.indexOf('name'));
  return { header, rows: rows.map((row, at) => ({ ...row, cells: cells[at] ?? [] })), columns };
}

/** A CSV file to fill in, with one character to a row. */
export function rosterTemplate(statLabels: string[]): string {
  const header = ['Name', 'Role', 'Type', 'Count', 'Points', ...statLabels, 'Items', 'Notes'];
  return `${Papa.unparse([header], { escapeFormulae: true })}\r\n`;
}
