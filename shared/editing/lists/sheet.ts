import { refuse } from '../../base/refusal.ts';
import { readName, readNumber, type Reading } from '../../base/typed.ts';
import { series } from '../../base/words.ts';
import { quoted } from '../../import/plain-text.ts';
import { bodyOf, readSheet } from '../../import/sheet.ts';
import { bareName } from '../../import/stats.ts';

const NOTHING = /^([-–—]|n\/a|any|none|common|auto|automatic)?$/i;

/** "A", "Z", "AA". */
const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export interface Column {
  heading: string;
  index: number;
}

/** One row of a pasted sheet. Whatever is wrong with a cell is refused under the cell's name. */
export class SheetRow {
  constructor(
    private readonly cells: string[],
    private readonly number: number,
  ) {}

  text(column: Column | undefined): string {
    // A spreadsheet may show a whole number as 20.00.
    return (column && this.cells[column.index]?.replace(/^(\d+)\.0{1,2}$/, '$1')) ?? '';
  }

  refuse({ heading, index }: Column, message: string): never {
    refuse(`Cell ${letterOf(index)}${this.number} (${heading}): ${message}`);
  }

  read<T>(column: Column, { value, problem }: Reading<T>): T {
    return problem === undefined ? value : this.refuse(column, problem);
  }

  name(column: Column): string {
    return this.read(column, readName(this.text(column)));
  }

  /** A blank, a dash or a word such as "any" is no number. */
  count(column: Column | undefined): number | undefined {
    const text = this.text(column);
    return !column || NOTHING.test(text) ? undefined : this.read(column, readNumber(text, quoted(text), 0));
  }
}

/** A pasted list, whose columns are taken one by one. */
export class Sheet {
  readonly rows: SheetRow[];
  private unread: Column[];

  /** The row of headings is the first with one of `keys` in it. Anything above is a title. */
  constructor(text: string, keys: string[]) {
    const sheet = readSheet(text, { isKey: (cell) => keys.map(bareName).includes(bareName(cell)) });
    if (!sheet.header.some(Boolean))
      refuse(`It needs a row of headings, with one of them ${series(keys.map(quoted), 'or')}.`);
    const body = bodyOf(sheet);
    if (body.length === 0) refuse('It needs a row for each entry, under the headings.');
    const stray = body.find(({ cells }) => cells.some((cell, index) => cell && !sheet.header[index]));
    if (stray) refuse(`Row ${stray.number} has a cell with no heading above it.`);
    this.unread = sheet.header.flatMap((heading, index) => (heading ? { heading, index } : []));
    this.rows = body.map(({ cells, number }) => new SheetRow(cells, number));
  }

  has(...headings: string[]): boolean {
    return this.find(headings) !== undefined;
  }

  private find(headings: string[]): Column | undefined {
    // A unit may follow a heading, as in "Cost (gc)".
    const bare = ({ heading }: Column): string => bareName(heading.replace(/\([^()]*\)$/, ''));
    return headings.flatMap((wanted) => this.unread.filter((column) => bare(column) === bareName(wanted)))[0];
  }

  /** The column with the first of these headings that the sheet has. Each column is given once. */
  take(...headings: string[]): Column | undefined {
    const column = this.find(headings);
    this.unread = this.unread.filter((other) => other !== column);
    return column;
  }

  need(...headings: string[]): Column {
    return this.take(...headings) ?? refuse(`It needs a column headed “${headings[0]}”.`);
  }

  get rest(): Column[] {
    return this.unread;
  }

  /** Refuses a column that nothing has read, so that none is dropped unseen. */
  finish(): void {
    const [column] = this.unread;
    if (column)
      refuse(
        `Column ${letterOf(column.index)} is headed “${column.heading}”, which means nothing here. Rename it, or leave it out.`,
      );
  }
}
