import Papa from 'papaparse';
import { refuse } from '../../base/refusal.ts';
import { asSpreadsheetText } from '../../base/spreadsheet-text.ts';
import type { Report } from '../model.ts';

/** Without it, Excel reads accents as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

function delimited({ records }: Report, delimiter: string): string {
  if (!records) refuse('Only a report that lists characters can be a spreadsheet.');
  const cells = records.map((row) => row.map((cell) => (typeof cell === 'string' ? asSpreadsheetText(cell) : cell)));
  // Where commas mark decimals, a spreadsheet may split a line at a semicolon or a tab that is not in quotes.
  return Papa.unparse(cells, { delimiter, quotes: (cell) => /^'|[;\t]/.test(String(cell)) });
}

export const csvOf = (report: Report): string => `${BYTE_ORDER_MARK}${delimited(report, ',')}\r\n`;

/** For the clipboard: a spreadsheet splits pasted text at tabs, and leaves commas alone. */
export const pasteableCells = (report: Report): string => delimited(report, '\t');
