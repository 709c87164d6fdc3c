import { groups, mean, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import type { TieBreak } from './league.ts';
import type { BattleResult } from './results.ts';

/** A battle that scored, as one row of the table had it. */
export interface Outing {
  result: BattleResult;
  opponents: { id: Id; result: BattleResult }[];
  /** Its score less the best of its enemies', or 0 if none was kept. */
  margin: number;
}

export interface Rival {
  id: Id;
  points: number;
  win: number;
  /** Played, and byes that scored. */
  games: number;
  difference: number;
  /** What its results alone come to, for each game played. */
  strength: number;
  outings: Outing[];
}

export type Ranked<Row> = Row & {
  rank: number;
  /** What puts it above the next row, which has the same points. */
  aheadOn?: TieBreak;
};

const HEIGHTS: Record<BattleResult, number> = { win: 2, draw: 1, loss: 0 };

type Measure = (row: Rival, tied: Rival[], strengths: Map<Id, number>) => number;

/** More is better. */
const MEASURES: Record<TieBreak, Measure> = {
  // Wins less losses, since those who are level have seldom met equally often.
  headToHead: ({ outings }, tied) =>
    sum(outings, ({ result, opponents }) =>
      sum(opponents, (other) =>
        tied.some(({ id }) => id === other.id) ? Math.sign(HEIGHTS[result] - HEIGHTS[other.result]) : 0,
      ),
    ),
  wins: ({ win }) => win,
  // It is rounded, so that the order of adding cannot part two that are level.
  opponents({ outings }, _, strengths) {
    const faced = outings.flatMap(({ opponents }) => opponents.map(({ id }) => strengths.get(id)));
    return Math.round(1e6 * (mean(faced) ?? 0));
  },
  difference: ({ difference }) => difference,
  fewestGames: ({ games }) => -games,
};

const levelsBy = <Row>(rows: Row[], measure: (row: Row) => number): Row[][] =>
  groups(rows, measure)
    .sort(([a], [b]) => b - a)
    .map(([, level]) => level);

/** Each block is ranked below the one before it: by points, and then by the club's tie-breaks. */
export function ranked<Row extends Rival>(blocks: Row[][], order: TieBreak[]): Ranked<Row>[] {
  const strengths = new Map(blocks.flat().map(({ id, strength }) => [id, strength]));
  const table: Ranked<Row>[] = [];

  /** Those whom a tie-break leaves level start the list again, so two of three are parted by their own game. */
  function add(tied: Row[]): void {
    for (const tieBreak of tied.length > 1 ? order : []) {
      const levels = levelsBy(tied, (row) => MEASURES[tieBreak](row, tied, strengths));
      if (levels.length === 1) continue;
      for (const level of levels) {
        const above = level !== levels[0] && table.at(-1);
        if (above) above.aheadOn = tieBreak;
        add(level);
      }
      return;
    }
    const rank = table.length + 1;
    table.push(...tied.map((row) => ({ ...row, rank })));
  }

  for (const tied of blocks.flatMap((block) => levelsBy(block, ({ points }) => points))) add(tied);
  return table;
}
