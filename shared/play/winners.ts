import type { Battle } from './request.ts';

const hasRivalWinners = ({ sides }: Battle): boolean =>
  new Set(sides.flatMap(({ result, alliance }) => (result === 'win' ? alliance : []))).size > 1;

const verdictOf = ({ sides }: Battle): string => sides.map(({ alliance, result }) => `${alliance} ${result}`).join();

/**
 * Why a battle's results cannot be recorded, if they cannot. A replay never asks, and a correction may leave the results
 * as they `were`, because older files can hold two opposing winners.
 */
export function whyNotWon(battle: Battle | undefined, were?: Battle): string | undefined {
  if (!battle || !hasRivalWinners(battle) || (were && verdictOf(were) === verdictOf(battle))) return undefined;
  return 'Opposing sides cannot both have won. Say which one did, make them allies, or call it a draw.';
}
