import type { Range } from '../../dice/coverage.ts';
import { diceNamedIn, reachOf, spansDice } from './dice.ts';
import { hasRolls, marksOf, type Line, type RollLine } from './lines.ts';
import { follows } from './ranges.ts';

/** A line that starts with rolls, and the lines up to the next such. */
export interface Block {
  head: RollLine;
  body: Line[];
}

export interface RawTable {
  intro: Line[];
  blocks: Block[];
}

const range = ({ head }: Block): Range => head.rolls[0];

const isTitle = (text: string): boolean => text !== '' && text.length < 60 && !/[.,]$/.test(text);

function blocksOf(lines: Line[]): RawTable {
  const raw: RawTable = { intro: [], blocks: [] };
  for (const line of lines) {
    if (hasRolls(line)) raw.blocks.push({ head: line, body: [] });
    else (raw.blocks.at(-1)?.body ?? raw.intro).push(line);
  }
  return raw;
}

/** Makes a block's lines plain text of the row above it. */
export function absorb(row: Block, { head, body }: Block): void {
  row.body.push({ at: head.at, source: head.source, text: head.source.trim(), style: head.style });
  for (const line of body) row.body.push(line);
}

/** Where the lines under a row stop being about it: at a heading, or at a new paragraph that leads into no list. */
function breakIn({ body }: Block): number {
  const heading = body.findIndex((line) => line.heading);
  if (heading >= 0) return heading;
  const last = body.findLastIndex((line) => line.text);
  const leadsIn = /:\W{0,3}$/.test(body[last]?.text ?? '');
  return leadsIn ? -1 : body.findLastIndex((line, at) => !line.text && at < last);
}

/** The blocks at the start of a list that follow on from each other, as far as `top`. */
function runOf(blocks: Block[], top = Infinity): Block[] {
  const end = blocks.findIndex((next, at) => {
    const last = blocks[at - 1];
    return (
      last && (range(last).to >= top || !follows(range(last), range(next)) || marksOf(next.head) !== marksOf(last.head))
    );
  });
  return end < 0 ? blocks : blocks.slice(0, end);
}

/** The blocks at the start of `ahead` that are the outcomes of a further roll in `row`. */
function subRoll(row: Block, ahead: Block[]): Block[] {
  const said = [row.head, ...row.body].map(({ source }) => source).join('\n');
  const named = diceNamedIn(said).at(-1);
  const reach = reachOf(named ?? 'D6');
  const run = runOf(ahead, reach.to);
  const first = run[0];
  const last = run.at(-1);
  const after = ahead[run.length];
  if (!first || !last || first === last || range(first).from > reach.from) return [];
  const lastWords = [row.head, ...row.body].findLast((line) => line.text && !line.heading)?.text ?? '';
  const leadsIn = named !== undefined && lastWords.endsWith(':');
  const isCalledFor = leadsIn || ((named !== undefined || /\broll/i.test(said)) && breakIn(row) < 0);
  const tableGoesOn = after && follows(range(row), range(after)) && !follows(range(last), range(after));
  return isCalledFor || tableGoesOn ? run : [];
}

function startsAnother(rows: Block[], ahead: Block[]): boolean {
  const first = rows[0];
  const row = rows.at(-1);
  const next = ahead[0];
  if (!first || !row || !next || follows(range(row), range(next))) return false;
  const isFalling = range(first).from >= range(row).from && follows(range(next), range(row));
  if (isFalling) return false;
  const run = runOf(ahead);
  if (range(next).from > range(row).from) {
    // Nothing comes after "10+".
    if (range(row).to === Infinity && row.body.some(({ heading }) => heading)) return true;
    const namesItsDice = ({ text, heading }: Line): boolean =>
      diceNamedIn(text).some((dice) => heading || (isTitle(text) && reachOf(dice).from === range(next).from));
    return row.body.some(namesItsDice) || (spansDice(rows.map(range)) && spansDice(run.map(range)));
  }
  const after = ahead[run.length];
  if (after && follows(range(row), range(after))) return false;
  const isFromTheTop = run.length > 1 && range(next).from <= range(first).from + 1 && row.body.length > 0;
  return breakIn(row) >= 0 || isFromTheTop;
}

/** Where the last row of a table gives way to what introduces the next. */
function endOf(row: Block): number {
  if (breakIn(row) >= 0) return breakIn(row);
  const last = row.body.findLastIndex((line) => line.text);
  const text = row.body[last]?.text ?? '';
  return isTitle(text) || diceNamedIn(text).length > 0 ? last : row.body.length;
}

/** Divides a page into its tables. Sub-rolls become text of the row that calls for them. */
export function tablesIn(lines: Line[]): RawTable[] {
  const { intro, blocks } = blocksOf(lines);
  let raw: RawTable = { intro, blocks: [] };
  const rawTables = [raw];
  const absorbed = new Set<Block>();
  for (const [at, block] of blocks.entries()) {
    const row = raw.blocks.at(-1);
    if (absorbed.has(block)) continue;
    const ahead = blocks.slice(at);
    const outcomes = row && range(block).from <= range(row).from ? subRoll(row, ahead) : [];
    for (const outcome of outcomes) {
      if (row) absorb(row, outcome);
      absorbed.add(outcome);
    }
    if (outcomes.length > 0) continue;
    if (row && startsAnother(raw.blocks, ahead)) {
      rawTables.push((raw = { intro: row.body.splice(endOf(row)), blocks: [] }));
    }
    raw.blocks.push(block);
  }
  return rawTables;
}
