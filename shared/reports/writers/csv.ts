import Papa from 'papaparse';
import { refuse } from '../../base/refusal.ts';
import type { Report } from '../model.ts';

/** Without it, Excel reads accents as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** Papa's own pattern misses a formula that runs over several lines. */
const FORMULA = /^\s*[=+\-@]/;

export function csvOf({ records }: Report): string {
  if (!records) refuse('Only a report that lists characters can be a spreadsheet.');
  return `${BYTE_ORDER_MARK}${Papa.unparse(records, { escapeFormulae: FORMULA })}\r\n`;
}
