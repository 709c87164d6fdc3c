import type { Id } from '../base/schemas.ts';

export const RESULTS = ['win', 'draw', 'loss'] as const;
export type BattleResult = (typeof RESULTS)[number];

export const RESULT_VERBS = { win: 'won', draw: 'drew', loss: 'lost' } as const;

export const USUAL_SCORING: Record<BattleResult, number> = { win: 3, draw: 1, loss: 0 };

export function scoringText({ win, draw, loss }: Record<BattleResult, number>): string {
  return `a win scores ${win}, a draw ${draw} and a loss ${loss}`;
}

/** Forces that had the same result in one battle. Teams change, so the standings work out which were team-mates. */
export interface SharedResult {
  result: BattleResult;
  forces: Id[];
}

export function sharedResultsOf(sides: { force: Id; result: BattleResult }[]): SharedResult[] {
  return RESULTS.flatMap((result) => {
    const forces = sides.filter((side) => side.result === result).map(({ force }) => force);
    return forces.length > 1 ? { result, forces } : [];
  });
}
