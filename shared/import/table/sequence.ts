import { greatest } from 'd3-array';
import { marksOf } from './lines.ts';
import { follows } from './ranges.ts';
import { absorb, type Block, type RawTable } from './tables.ts';

interface Chain {
  block: Block;
  score: number;
  before?: Chain;
}

/** How much a line looks like a row, taken alone. Wrapped prose goes on in lower case, and a stat line in numbers. */
function merit({ head, body }: Block): number {
  if (head.style === 'cell') return 2;
  if (!head.text) return body.some((line) => /\p{L}/u.test(line.text) && !line.heading) ? 1 : -3;
  if (!/\p{L}/u.test(head.text)) return -3;
  return /^[\p{Ll},]/u.test(head.text) ? 0.25 : 1;
}

/** A gap or an overlap costs less than a good row earns, so that real faults are kept and reported. */
function link({ head: before }: Block, { head: next }: Block): number {
  const [a] = before.rolls;
  const [b] = next.rolls;
  if (b.from < a.from) return -Infinity;
  return (follows(a, b) ? 2 : -0.5) - (before.style === next.style ? 0 : 1);
}

/** The run of lines with rising rolls that looks most like a table. */
function bestChain(blocks: Block[]): Chain | undefined {
  const chains: Chain[] = [];
  for (const block of blocks) {
    const gain = (chain: Chain): number => chain.score + link(chain.block, block);
    const best = greatest(chains, gain);
    const before = best && gain(best) > 0 ? best : undefined;
    chains.push({ block, before, score: merit(block) + (before ? gain(before) : 0) });
  }
  return greatest(chains, ({ score }) => score);
}

/** Page numbers and wrapped lines start with numbers too. They become text of the row above. */
export function withoutStrays({ intro, blocks }: RawTable): RawTable {
  const kept = new Set(blocks.filter(({ head }) => head.style === 'cell'));
  const chain = greatest([bestChain(blocks), bestChain(blocks.toReversed())], (each) => each?.score ?? 0);
  for (let each = chain; each; each = each.before) kept.add(each.block);

  // Rows out of order, as from a page in two columns, look like the others and fill what they leave open.
  const styles = new Set([...kept].map(({ head }) => marksOf(head)));
  for (const block of [...blocks, ...blocks.toReversed()]) {
    const [{ from, to }] = block.head.rolls;
    const ranges = [...kept].map(({ head }) => head.rolls[0]);
    const isFree = ranges.every((other) => other.to < from || to < other.from);
    const adjoins = ranges.some((other) => follows(other, { from, to }) || follows({ from, to }, other));
    if (isFree && adjoins && merit(block) >= 1 && styles.has(marksOf(block.head))) kept.add(block);
  }

  const raw: RawTable = { intro: [...intro], blocks: [] };
  for (const block of blocks) {
    const row = raw.blocks.at(-1);
    if (kept.has(block)) raw.blocks.push(block);
    else if (!row) raw.intro = [...raw.intro, block.head, ...block.body];
    else if (block.head.text) absorb(row, block);
    // A number alone is a page's, and a heading just above it is the page's running title.
    else row.body = [...(row.body.at(-1)?.heading ? row.body.slice(0, -1) : row.body), ...block.body];
  }
  return raw;
}
