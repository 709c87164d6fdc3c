import { max } from 'd3-array';
import { checkSize } from '../base/files.ts';
import { refuse } from '../base/refusal.ts';
import { bestGrid, checkQuotes, transposed, widthOf } from './cells.ts';
import { MAX_CHARACTERS, MAX_COLUMNS } from './limits.ts';
import { plainText } from './plain-text.ts';
import { bareName } from './stats.ts';

export interface SheetRow {
  /** Counted from 1, as the spreadsheet does. */
  number: number;
  /** Each under its own heading, though a repeated header may have put them in another order. */
  cells: string[];
  /** As it was written. */
  text: string;
  /** A title is anything above the first header. */
  zone: 'title' | 'header' | 'body' | 'total';
}

/** Every row that holds anything. */
export interface Sheet {
  /** Blank, if no row reads as headings. */
  header: string[];
  rows: SheetRow[];
  /** Its headings ran down the side, so each of `rows` was a column. */
  runsAcross: boolean;
}

/** How a reader knows its header. */
export interface Headings {
  /** A heading that marks the header by itself, such as "Name". */
  isKey(cell: string): boolean;
  /** How many cells are headings. With this, the header may lack a key, change further down, or run down the side. */
  count?(cells: string[]): number;
  /** Whether the user has said that the row with this text is a header, or that it is not. */
  isChosen?(text: string): boolean | undefined;
}

type Written = Omit<SheetRow, 'zone'>;

export const CELL_BREAK = ' | ';
const rowText = (cells: string[]): string => cells.filter(Boolean).join(CELL_BREAK);

/** How many filled rows a title and its notes may take up above the header. */
export const HEADER_SEARCH = 30;
const TOTAL = /^\**((grand |sub-?)?totals?|sum)\b[^\p{L}]*(cost|points|pts)?[:*]*$/iu;

const isFigure = (cell: string): boolean => /^\d+([.,]\d+)?$/.test(cell);

function checkWidth(width: number): void {
  if (width > MAX_COLUMNS) refuse(`This spreadsheet has more than ${MAX_COLUMNS} columns.`);
}

/** Where each cell of a repeated header belongs. New headings are added to `header`. */
function align(header: string[], repeated: string[]): number[] {
  const keys = header.map(bareName);
  const columns = repeated.map(bareName).map((key, column) => {
    if (key === keys[column] || !key) return column;
    if (keys.includes(key)) return keys.indexOf(key);
    return column === 0 ? 0 : header.push(repeated[column] ?? '') - 1;
  });
  checkWidth(header.length);
  return columns;
}

function underHeader(
  written: Written[],
  { isKey, count }: Required<Omit<Headings, 'isChosen'>>,
): Omit<Sheet, 'runsAcross'> {
  const top = written.slice(0, HEADER_SEARCH);
  const most = max(top, ({ cells }) => count(cells)) ?? 0;
  const isHeader = (cells: string[]): boolean =>
    count(cells) >= Math.max(Math.min(most, 3), most / 2, cells.filter(Boolean).length / 2);
  const isBest = (cells: string[]): boolean => most > 0 && count(cells) === most && (most > 1 || cells.some(isKey));
  // Headings in another language are still words, over columns of figures.
  const headsFigures = (cells: string[], at: number): boolean =>
    count(cells) > 0 &&
    !cells.some(isFigure) &&
    [1, 2].every(
      (below) => cells.filter((cell, column) => cell && isFigure(written[at + below]?.cells[column] ?? '')).length > 1,
    );
  const start = top.findIndex(({ cells }, at) => isHeader(cells) || isBest(cells) || headsFigures(cells, at));
  const first = written[start]?.cells ?? [];
  const header = Array.from({ length: widthOf(written.map(({ cells }) => cells)) }, (_, at) => first[at] ?? '');

  let columns = header.map((_, column) => column);
  const rows = written.map((row, at): SheetRow => {
    const { cells } = row;
    if (at <= start) return { ...row, zone: at < start ? 'title' : 'header' };
    if ((most > 1 && isHeader(cells)) || cells.join() === first.join()) {
      columns = align(
        header,
        header.map((_, column) => cells[column] ?? ''),
      );
      return { ...row, zone: 'header' };
    }
    const zone = TOTAL.test(cells.find(Boolean) ?? '') ? 'total' : 'body';
    return { ...row, cells: header.map((_, column) => cells[columns.indexOf(column)] ?? ''), zone };
  });
  return { header, rows };
}

/** Reads pasted cells, CSV or a Markdown table, for rosters, lists and places alike. */
export function readSheet(text: string, headings: Headings): Sheet {
  checkSize('spreadsheet', text.length);
  const { isKey, count: own = (cells) => Number(cells.some(isKey)) } = headings;
  // A row of figures is no header, though a word in it may be a heading too.
  const count = (cells: string[]): number => {
    const figures = cells.filter(isFigure).length;
    return figures * 2 >= cells.filter(Boolean).length && figures > own(cells) ? 0 : own(cells);
  };
  const topOf = (rows: string[][]): string[][] =>
    rows
      .filter((row) => row.some(Boolean))
      .slice(0, HEADER_SEARCH)
      .map((row) => row.slice(0, MAX_COLUMNS));
  const across = (top: string[][]): number => max(top, count) ?? 0;
  const down = (top: string[][]): number => (widthOf(top) > 1 ? across(transposed(top).slice(0, 2)) : 0);
  const grid = bestGrid(plainText(text), (rows) => {
    const top = topOf(rows);
    return Math.max(across(top), down(top)) + widthOf(top) / (MAX_COLUMNS + 1);
  });
  const top = topOf(grid.rows);
  if (across(top) > 0) checkQuotes(grid);
  const numbered = (rows: string[][]): Written[] =>
    rows.flatMap((cells, at) => (cells.some(Boolean) ? { number: at + 1, cells, text: rowText(cells) } : []));
  const filled = numbered(grid.rows);
  if (filled.length > MAX_CHARACTERS + 1) refuse(`This spreadsheet has more than ${MAX_CHARACTERS} rows.`);
  checkWidth(widthOf(grid.rows));

  // Names such as "Hero" and "Total" run down the side of many a sheet that has its headings on top.
  const corner = top[0]?.filter(Boolean) ?? [];
  const runsAcross = count(corner) < Math.max(3, corner.length) && down(top) > Math.max(2, across(top));
  const written = runsAcross ? numbered(transposed(filled.map(({ cells }) => cells))) : filled;
  const corrected = (cells: string[]): number => {
    const isChosen = headings.isChosen?.(rowText(cells));
    return isChosen === undefined ? count(cells) : isChosen ? cells.filter(Boolean).length : 0;
  };
  return { ...underHeader(written, { isKey, count: corrected }), runsAcross };
}

export const bodyOf = ({ rows }: Sheet): SheetRow[] => rows.filter(({ zone }) => zone === 'body');
