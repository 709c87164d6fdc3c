import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asSpreadsheetText, fromSpreadsheetText } from '../../../../shared/base/spreadsheet-text.ts';
import { csvOf, pasteableCells } from '../../../../shared/reports/writers/csv.ts';
import { readCsv } from './readers.ts';

const reportOf = (...records) => ({ title: 'Ashes', what: '', blocks: [], records });
const cellFor = (value) => readCsv(csvOf(reportOf(['Name', 'Count'], [value, 1])))[0].Name;

const NUMBERS = ['007', '1.50', '1,000', '1e5', '2E-3', '50%', '$5', '(5)', '1234567890123456', ' 007', 'TRUE'];
const DATES = ['3-4', '1/2', '2026-03-05', '1.2.3', '12:30', '9 pm', 'May 4', '4-Sept', 'March 2026'];

test.each([...NUMBERS, ...DATES, '=1+1', '-1', "'007"])('a spreadsheet is told that %s is text', (name) => {
  expect(cellFor(name)).toBe(`'${name}`);
});

test.each(['0', '10', '4.5', '3+', '5"', '2D6', 'Agent 007', 'May', 'Marius 2', "'Ard Boyz", '...', -5])(
  '%s needs no apostrophe in a spreadsheet',
  (value) => expect(cellFor(value)).toBe(String(value)),
);

test('any text is read back from its cell as it was typed', () => {
  const typed = fc.string({ unit: fc.constantFrom("'", '0', '7', '-', '=', ' ', '\n', 'e', 'May', 'x'), maxLength: 6 });
  const returns = (text) => fromSpreadsheetText(asSpreadsheetText(text)) === text;
  fc.assert(fc.property(typed, returns), { seed: 14, numRuns: 2000 });
});

test('copied cells are split by tabs, whatever commas, tabs and lines a note holds', () => {
  const notes = 'Owes Ann 5, or "so"\tshe says\nStill';
  const pasted = pasteableCells(reportOf(['Name', 'Notes'], ['007', notes]));
  expect(parse(pasted, { delimiter: '\t' })).toEqual([
    ['Name', 'Notes'],
    ["'007", notes],
  ]);
});
