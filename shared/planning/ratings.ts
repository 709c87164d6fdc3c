import type { Id } from '../base/schemas.ts';
import type { Force } from '../model/holders.ts';
import type { World } from '../model/state.ts';
import { ratingField } from '../model/attributes.ts';
import { Evaluator } from '../rules/evaluator.ts';

/** Nothing, if the game has no rating. */
export function ratingsOf(world: World, forces: Force[]): Map<Id, number> | undefined {
  const field = ratingField(world.campaign.rules);
  const evaluator = new Evaluator(world);
  return field && new Map(forces.map((force) => [force.id, Number(evaluator.fieldValue(force, field)) || 0]));
}

/** A sentence for each force that is far enough behind its strongest opponent to get the game's bonus. */
export function underdogsIn(world: World, forces: Force[]): string[] {
  const rule = ratingField(world.campaign.rules)?.underdog;
  const ratings = rule && ratingsOf(world, forces);
  if (!rule || !ratings) return [];
  const strongest = Math.max(...ratings.values());
  return forces.flatMap(({ id, name }) => {
    const gaps = new Evaluator(world).numbers(rule.gaps, id);
    const steps = gaps.filter((gap) => strongest - (ratings.get(id) ?? 0) >= Math.max(gap, 1)).length;
    return steps > 0 ? `Underdog: ${name}, +${steps} ${rule.gives}.` : [];
  });
}
