export const RESULTS = ['win', 'draw', 'loss'] as const;
export type BattleResult = (typeof RESULTS)[number];

export const RESULT_VERBS = { win: 'won', draw: 'drew', loss: 'lost' } as const;

export function scoringText({ win, draw, loss }: Record<BattleResult, number>): string {
  return `a win scores ${win}, a draw ${draw} and a loss ${loss}`;
}
