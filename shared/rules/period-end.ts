import type { Force } from '../model/holders.ts';
import type { Evaluator } from './evaluator.ts';
import { mattersOfForce, waysOf, type OpenMatter } from './matters.ts';

/** Whether a matter is waiting on its force's page for the end of a period. */
export const awaitsPage = (evaluator: Evaluator, open: OpenMatter): boolean =>
  open.rule.periodEnd === true && waysOf(evaluator, open).length > 0;

/** "End of Cycle 1", while the force has such business left from a period that has closed. */
export function periodEndTitle(evaluator: Evaluator, force: Force): string | undefined {
  const closed = evaluator.world.campaign.periods.at(-2);
  if (!closed || !evaluator.rules.matters?.some(({ periodEnd }) => periodEnd)) return undefined;
  return mattersOfForce(evaluator, force).some((open) => awaitsPage(evaluator, open)) ? `End of ${closed}` : undefined;
}
