import { greatest } from 'd3-array';
import Papa from 'papaparse';
import { refuse } from '../base/refusal.ts';
import { fromSpreadsheetText } from '../base/spreadsheet-text.ts';

export interface Grid {
  rows: string[][];
  /** The row, counted from 1, in which a quotation mark opens a cell and swallows those after it. */
  unclosedQuote?: number;
}

const MARKDOWN_RULE = /^:? ?-+ ?:?$/;
/** The cell is merged with the one above. */
export const DITTO = '〃';

function pipeCells(line: string): string[] {
  const inner = line.trim().replace(/^\||\|$/g, '');
  const cells = inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|').trim());
  return cells.every((cell) => MARKDOWN_RULE.test(cell)) ? [''] : cells;
}

/** Undoes the apostrophe that stops a spreadsheet from taking a cell for a formula or a date, and the `="…"` that keeps it text. */
function cellText(cell: string): string {
  return fromSpreadsheetText(cell.trim()).replace(/^="(.*)"$/, '$1');
}

function delimited(text: string, delimiter: string): Grid {
  // People type a space after the separator, which would make a quotation mark there part of the cell.
  const typed = text.includes(`${delimiter}"`) ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const parse = (fastMode?: boolean): Papa.ParseResult<string[]> =>
    Papa.parse(typed, { delimiter, newline: '\n', fastMode });
  const { data, errors } = parse();
  const [broken] = errors;
  const rows = (broken ? parse(true).data : data).map((row) => row.map(cellText));
  // Cells copied from a page are not quoted, so a quotation mark among tabs is only text.
  return broken && delimiter !== '\t' ? { rows, unclosedQuote: (broken.row ?? 0) + 1 } : { rows };
}

/** Splits text into cells by tabs, bars, semicolons or commas: whichever gives the rows that score highest. */
export function bestGrid(text: string, score: (rows: string[][]) => number): Grid {
  const body = text.replace(/^"?sep=."?\n/i, '');
  const grids = [
    delimited(body, '\t'),
    { rows: body.split('\n').map(pipeCells) },
    delimited(body, ';'),
    delimited(body, ','),
  ];
  return greatest(grids, ({ rows }) => score(rows)) ?? { rows: [] };
}

export function checkQuotes({ unclosedQuote }: Grid): void {
  if (unclosedQuote) refuse(`A quotation mark in row ${unclosedQuote} opens a cell but does not close it.`);
}

/** Fills each ditto from above. One in the `key` column makes its row more of the last, so that row repeats nothing. */
export function withoutDittos(rows: string[][], key: number): string[][] {
  const above: string[] = [];
  return rows.map((cells) =>
    cells.map((cell, at) => (cell !== DITTO ? (above[at] = cell) : cells[key] === DITTO ? '' : (above[at] ?? ''))),
  );
}

export function transposed(rows: string[][]): string[][] {
  return Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] ?? ''));
}

export function widthOf(rows: string[][]): number {
  return rows.reduce((width, row) => Math.max(width, row.findLastIndex(Boolean) + 1), 0);
}
