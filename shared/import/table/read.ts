import { greatest } from 'd3-array';
import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import { series } from '../../base/words.ts';
import { coverageProblems, type Range } from '../../dice/coverage.ts';
import { MAX_TABLE_LINES, MAX_TABLE_ROWS } from '../limits.ts';
import { plainText } from '../plain-text.ts';
import { doubtsOf } from '../roster/account.ts';
import { asReckoned, reckoned, type Page, type TableLine } from './account.ts';
import type { Corrections } from './corrections.ts';
import { diceNamedIn, diceOf, likelyDice, reachOf } from './dice.ts';
import { gridLines } from './grid.ts';
import { hasRolls, textLine } from './lines.ts';
import { asMarkdown, headingIn } from './markup.ts';
import { rejoined } from './pieces.ts';
import { withoutStrays } from './sequence.ts';
import { tablesIn, type Block, type RawTable } from './tables.ts';
import { wordingOf } from './wording.ts';

interface ImportedRow extends Range {
  title: string;
  text: string;
}

interface TableOutline {
  name?: string;
  dice: string;
  rows: number;
}

export interface ImportedTable {
  dice: string;
  rows: ImportedRow[];
  problems: string[];
  /** Present when columns hold numbers or dice: each row's, by their headings. */
  amounts?: Record<string, string>[];
  /** Present when the user must choose. `dice` is the first of them. */
  diceOptions?: string[];
  /** Present when the text holds several tables. */
  tables?: TableOutline[];
}

export interface TableOptions {
  /** The user's choice, which overrules the text. */
  dice?: string;
  /** Which of several tables to read as one, counted from 0. The first, if left out. */
  chosen?: readonly number[];
  corrections?: Corrections;
}

const NO_ROWS = 'No table was found. Start each row with its roll, such as “1-2 Dead” or “6+ Unharmed”.';

function checkLength(rows: unknown[]): void {
  if (rows.length > MAX_TABLE_ROWS) refuse(`This table has more than ${MAX_TABLE_ROWS} rows.`);
}

/** "1. Roll, 2. Apply the result" above a table is a list of steps. */
function isTable({ blocks }: RawTable): boolean {
  const isStep = ({ head }: Block): boolean =>
    /^\|[.)]$/.test(head.style ?? '') && head.rolls[0].from === head.rolls[0].to;
  return blocks.length > (blocks.every(isStep) ? 5 : 1);
}

/** Reads the marks that only the other rows can explain. */
function rangesOf(blocks: Block[]): Range[][] {
  const [first, ...others] = blocks.map(({ head }) => head);
  // Markdown numbers a list by itself when every item says "1."
  if (others.length > 0 && blocks.every(({ head }) => head.source.startsWith('1. '))) {
    return blocks.map((_, at) => [{ from: at + 1, to: at + 1 }]);
  }
  return blocks.map(({ head }, at) => {
    const [{ from, to }] = head.rolls;
    // "3- Dead" is "3 or less" unless other rows have a dash after their rolls too.
    const isOpen = head === first && from === to && /^\d+[-–−] /.test(head.source);
    if (isOpen && others.every(({ style }) => style !== head.style)) return [{ from: -Infinity, to }];
    // A ten-sided die shows 10 as "0".
    return to === 0 && blocks[at - 1]?.head.rolls[0].to === 9 ? [{ from: 10, to: 10 }] : head.rolls;
  });
}

function pageOf(source: string): Page {
  checkSize('table', source.length);
  const text = asMarkdown(plainText(source));
  const written = text.split('\n');
  if (written.length > MAX_TABLE_LINES)
    refuse(`This text has more than ${MAX_TABLE_LINES} lines. Paste only the table.`);
  const plain = written.map(textLine);
  checkLength(plain.filter(hasRolls));
  const grid = gridLines(text, plain);
  const lines = (grid?.lines ?? plain).map((line, at) => ({ ...line, at }));
  checkLength(lines.filter(hasRolls));
  const typed = source.split(/\r\n?|\n/);
  const isLineForLine = !grid?.isTurned && typed.length === written.length && typed.length === lines.length;
  return { lines, ...(isLineForLine && { typed }) };
}

function tablesOf({ lines }: Page): RawTable[] {
  const rawTables = rejoined(tablesIn(lines).map(withoutStrays));
  const tables = rawTables.filter(isTable);
  if (tables.length > 0) return tables;
  const longest = greatest(rawTables, ({ blocks }) => blocks.length);
  return longest?.blocks.length ? [longest] : refuse(NO_ROWS);
}

function asOneTable(parts: RawTable[], options: TableOptions, doubts: string[] = []): ImportedTable {
  const ranges = parts.flatMap(({ blocks }) => rangesOf(blocks));
  checkLength(ranges.flat());

  const named = parts.flatMap(({ intro }) => intro.toReversed().flatMap((line) => diceNamedIn(line.text)));
  const choices = options.dice === undefined ? likelyDice(ranges.flat(), named) : [options.dice.trim().toUpperCase()];
  const [dice = ''] = choices;
  const reach = reachOf(dice);
  const heads = parts.flatMap(({ blocks }) => blocks.map(({ head }) => head));
  const read = parts
    .flatMap(({ blocks }) => blocks.map(wordingOf))
    .flatMap((wording, at) =>
      (ranges[at] ?? []).map(({ from, to }) => ({
        from: Number.isFinite(from) ? from : Math.min(reach.from, to),
        to: Number.isFinite(to) ? to : Math.max(reach.to, from),
        ...wording,
        amounts: heads[at]?.amounts ?? {},
      })),
    )
    .sort((a, b) => a.from - b.from);
  const rows = read.map(({ amounts, ...row }) => row);
  const amounts = read.map((row) => row.amounts);
  const hasAmounts = amounts.some((cells) => Object.keys(cells).length > 0);

  const problems = [
    ...(choices.length > 1 ? [`The dice are not clear: this table could be for ${series(choices, 'or')}.`] : []),
    ...doubts,
    ...coverageProblems(diceOf(dice), rows),
  ];
  return { dice, rows, problems, ...(hasAmounts && { amounts }), ...(choices.length > 1 && { diceOptions: choices }) };
}

function outlineOf(raw: RawTable): TableOutline {
  const { dice, rows } = asOneTable([raw], {});
  const name = raw.intro.map(({ text }) => headingIn(text)).findLast(Boolean);
  return { ...(name && { name }), dice, rows: rows.length };
}

/** A roll table, and what was done with each line of its text. */
export function accountOfTable(
  source: string,
  options: TableOptions = {},
): { table: ImportedTable; lines: TableLine[] } {
  const page = pageOf(source);
  const found = tablesOf(page);
  const all = reckoned(page, found, options.corrections);
  const everyTable = asReckoned(found, all);
  const tables = everyTable.filter(({ blocks }) => blocks.length > 0);
  if (tables.length === 0) refuse(NO_ROWS);
  const chosen = tables.filter((_, at) => options.chosen?.includes(at));
  const parts = chosen.length > 0 ? chosen : tables.slice(0, 1);
  const others = new Set<RawTable | undefined>(tables.filter((table) => !parts.includes(table)));
  const lines = all.map(({ account, table }) =>
    others.has(everyTable[table]) ? { ...account, result: 'In another table', doubts: [] } : account,
  );
  const table = asOneTable(parts, options, doubtsOf(lines));
  if (tables.length === 1) return { table, lines };
  const unread = chosen.length > 0 ? [] : [`The text holds ${tables.length} tables, and only the first was read.`];
  return { table: { ...table, problems: [...unread, ...table.problems], tables: tables.map(outlineOf) }, lines };
}

/** Reads a roll table from a forum post, a PDF, Markdown or a spreadsheet. */
export function readTable(source: string, options: TableOptions = {}): ImportedTable {
  return accountOfTable(source, options).table;
}
