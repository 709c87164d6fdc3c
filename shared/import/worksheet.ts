import Papa from 'papaparse';
import { checkSize } from '../base/files.ts';
import { refuse } from '../base/refusal.ts';
import { DITTO } from './cells.ts';
import { MAX_CHARACTERS, MAX_COLUMNS } from './limits.ts';
import { tagsIn, type Tag } from './xml-tags.ts';

/** What a workbook keeps for all its sheets. */
export interface Shared {
  strings: string[];
  /** By the number of a cell's style. */
  isDate: boolean[];
  /** The time of day 0. */
  epoch: number;
}

const DAY = 86_400_000;

/** Both count from 1, and are 0 where the address leaves them out. */
function cellAt(address: string): { row: number; column: number } {
  const [, letters = '', digits = ''] = /^([A-Z]{0,3})(\d*)$/.exec(address) ?? [];
  const column = [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits), column };
}

/** As the spreadsheet shows it. A date is most often a range such as 2-3 that was taken for one. */
function shown(value: string, type: string, style: string, { strings, isDate, epoch }: Shared): string {
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  const number = type === '' || type === 'n' ? Number(value) : NaN;
  if (type !== 'd' && !Number.isFinite(number)) return value;
  if (type !== 'd' && !isDate[Number(style)]) return String(Number(number.toPrecision(15)));
  const date = new Date(type === 'd' ? `${value.slice(0, 10)}T00:00Z` : epoch + number * DAY);
  return date.toUTCString().slice(5, 11).replace(/^0/, '').replace(' ', '-');
}

/** The cells that copying a sheet would give. Those under the top of a merged cell hold a ditto mark. */
export function worksheetText(xml: string, shared: Shared): string {
  const rows: (string[] | undefined)[] = [];
  let size = 0;
  let width = 0;

  function put(row: number, column: number, text: string): void {
    if (row > MAX_CHARACTERS + 1 || column > MAX_COLUMNS)
      refuse(
        `This sheet has more than ${MAX_CHARACTERS} rows or ${MAX_COLUMNS} columns. Copy the cells that you want, and paste them.`,
      );
    checkSize('spreadsheet', (size += text.length + 1));
    width = Math.max(width, column);
    (rows[row - 1] ??= [])[column - 1] = text;
  }

  function merge(range: string): void {
    const [top, bottom] = range.split(':').map(cellAt);
    if (!top || !bottom || !rows[top.row - 1]?.[top.column - 1]) return;
    for (let row = top.row + 1; row <= Math.min(bottom.row, rows.length); row++) put(row, top.column, DITTO);
  }

  let row = 0;
  let column = 0;
  let cell: Tag | undefined;
  let value = '';
  let isPronunciation = false;
  for (const tag of tagsIn(xml)) {
    if (tag.name === 'row') [row, column] = [cellAt(tag.attribute('r')).row || row + 1, 0];
    else if (tag.name === 'c') [cell, value, column] = [tag, '', cellAt(tag.attribute('r')).column || column + 1];
    else if (tag.name.endsWith('rPh')) isPronunciation = tag.name === 'rPh';
    else if (tag.name === 'v' || (tag.name === 't' && !isPronunciation)) value += tag.text();
    else if (tag.name === 'mergeCell') merge(tag.attribute('ref'));
    else if (tag.name === '/c' && cell && value.trim()) {
      const text = shown(value, cell.attribute('t'), cell.attribute('s'), shared);
      if (/\S/.test(text)) put(row, column, text);
    }
  }
  const cells = Array.from(rows, (cells) => (cells ? Array.from({ length: width }, (_, at) => cells[at] ?? '') : ['']));
  return Papa.unparse(cells, { delimiter: '\t', newline: '\n' });
}
