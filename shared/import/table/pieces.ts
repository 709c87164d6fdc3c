import type { Range } from '../../dice/coverage.ts';
import { spansDice } from './dice.ts';
import { hasRolls } from './lines.ts';
import { follows } from './ranges.ts';
import type { RawTable } from './tables.ts';

const rangesOf = ({ blocks }: RawTable): Range[] => blocks.flatMap(({ head }) => head.rolls);

/** Pieces of one table share no roll, and either meet or make up the dice between them. */
function areOneTable(first: Range[], second: Range[]): boolean {
  const anyPair = (test: (a: Range, b: Range) => boolean): boolean => first.some((a) => second.some((b) => test(a, b)));
  if (anyPair((a, b) => a.from <= b.to && b.from <= a.to)) return false;
  const areHalves = [first, second].every((ranges) => ranges.length > 1 && !spansDice(ranges));
  return anyPair((a, b) => follows(a, b) || follows(b, a)) || (areHalves && spansDice([...first, ...second]));
}

/** Puts together a table that a page's columns or its footer had cut up. */
export function rejoined(pieces: RawTable[]): RawTable[] {
  const tables: RawTable[] = [];
  for (const piece of pieces) {
    const ranges = rangesOf(piece);
    const table = tables.findLast((earlier) => areOneTable(rangesOf(earlier), ranges));
    if (!table) {
      tables.push(piece);
      continue;
    }
    // What seemed to introduce a new table is the end of the row above, a running title and a page number.
    const isText = (line: RawTable['intro'][number]): boolean => !line.heading && !hasRolls(line);
    if (table === tables.at(-1)) table.blocks.at(-1)?.body.push(...piece.intro.filter(isText));
    table.blocks.push(...piece.blocks);
  }
  return tables.length < pieces.length ? rejoined(tables) : tables;
}
