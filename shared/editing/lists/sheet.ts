import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import { readName, readNumber, type Reading } from '../../base/typed.ts';
import { listed } from '../../base/words.ts';
import { bestGrid, checkQuotes, widthOf } from '../../import/cells.ts';
import { plainText, quoted } from '../../import/plain-text.ts';
import { bareName } from '../../import/stats.ts';

const MOST_ROWS = 2000;
const MOST_COLUMNS = 100;
/** The first cell of a row that adds the others up. */
const TOTAL = /^(grand |sub)?totals?:?$/i;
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

/** Cells copied from a spreadsheet, under a row of headings. */
export class Sheet {
  readonly rows: SheetRow[];
  private unread: Column[];

  /** The row of headings is the first with one of `keys` in it. Anything above is a title. */
  constructor(text: string, keys: string[]) {
    checkSize('spreadsheet', text.length);
    const isHead = (cells: string[]): boolean =>
      cells.some((cell) => keys.some((key) => bareName(cell) === bareName(key)));
    const grid = bestGrid(plainText(text), (rows) => widthOf(rows.filter(isHead).slice(0, 1)));
    checkQuotes(grid);
    const numbered = grid.rows.map((cells, index) => ({ cells, number: index + 1 }));
    const head = numbered.find(({ cells }) => isHead(cells));
    if (!head) refuse(`It needs a row of headings, with one of them ${listed(keys.map(quoted), 'or')}.`);
    const body = numbered
      .slice(head.number)
      .filter(({ cells }) => cells.some(Boolean) && !TOTAL.test(cells.find(Boolean) ?? ''));
    if (body.length === 0) refuse('It needs a row for each entry, under the headings.');
    const width = widthOf(grid.rows);
    if (body.length > MOST_ROWS || width > MOST_COLUMNS)
      refuse(`A paste can have ${MOST_ROWS} rows and ${MOST_COLUMNS} columns at most.`);
    const columns = Array.from({ length: width }, (_, index) => ({ heading: head.cells[index] ?? '', index }));
    const stray = body.find(({ cells }) => columns.some(({ heading, index }) => !heading && cells[index]));
    if (stray) refuse(`Row ${stray.number} has a cell with no heading above it.`);
    this.unread = columns.filter(({ heading }) => heading);
    // Headings are often repeated for each part of a long sheet.
    this.rows = body
      .filter(({ cells }) => cells.join() !== head.cells.join())
      .map(({ cells, number }) => new SheetRow(cells, number));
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
