import { strFromU8, strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { refuse } from '../base/refusal.ts';
import { MAX_CHARACTERS, MAX_COLUMNS, MAX_SHEETS } from './limits.ts';
import { unzip } from './unzip.ts';

/** Text to read, and what its file calls it. */
export interface NamedText {
  name: string;
  text: string;
}

const PARTS =
  /^xl\/(_rels\/workbook\.xml\.rels|workbook\.xml|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$|^content\.xml$|^word\/document\.xml$/;
/** Formatting alone can reach to a sheet's millionth row, and the library would build every cell on the way. */
const BLANKS = /<(?:\w+:)?(?:c|row|dimension)\b[^<>]*\/>/g;
const BLANK_ROWS = /<(?:\w+:)?row\b[^<>]*>\s*<\/(?:\w+:)?row>/g;
const ADDRESSES = /\sr\s*=\s*["']([^"'<>]*)/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

function withoutBlanks(sheet: Uint8Array): Uint8Array {
  const xml = strFromU8(sheet).replace(BLANKS, '').replace(BLANK_ROWS, '');
  for (const [, address = ''] of xml.matchAll(ADDRESSES)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (columnNumber(letters) <= MAX_COLUMNS && Number(row) <= MAX_CHARACTERS + 1) continue;
    refuse(
      `A sheet of this workbook has more than ${MAX_CHARACTERS} rows or ${MAX_COLUMNS} columns. Copy the cells that you want, and paste them.`,
    );
  }
  return strToU8(xml);
}

/** As the spreadsheet shows it. A date is most often a range such as 2-3 that was taken for one. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toUTCString().slice(5, 11).replace(/^0/, '').replace(' ', '-');
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : String(cell ?? '');
}

/** The sheets of an .xlsx file that hold anything, each as the cells that copying it would give. */
export async function workbookSheets(zip: Uint8Array): Promise<NamedText[]> {
  const parts = unzip(zip, PARTS, 'workbook');
  if (parts.has('content.xml'))
    refuse('This is an OpenDocument file. Save it as .xlsx or CSV, or copy its cells and paste them.');
  if (parts.has('word/document.xml')) refuse('This is a Word document. Open it, copy what you want and paste it.');
  if (!parts.has('xl/workbook.xml')) refuse('This zip file holds no roster (.ros), and is not a workbook (.xlsx).');
  if (strFromU8(parts.get('xl/workbook.xml') ?? new Uint8Array()).split(/<(?:\w+:)?sheet\s/).length > MAX_SHEETS + 1)
    refuse(`This workbook has more than ${MAX_SHEETS} sheets.`);

  // The library unpacks with no limit, so it is given only the parts that have been checked.
  const checked = [...parts].map(([path, bytes]) => [
    path,
    path.includes('worksheets/') ? withoutBlanks(bytes) : bytes,
  ]);
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(zipSync(Object.fromEntries(checked), { level: 0 }).buffer as ArrayBuffer).catch(
    () => refuse('This workbook is damaged. Open it and save it again, or copy its cells and paste them.'),
  );
  const texts = sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: Papa.unparse(
      data.map((row) => row.map(cellText)),
      { delimiter: '\t', newline: '\n' },
    ),
  }));
  const filled = texts.filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : refuse('This workbook is empty.');
}
