import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { signed } from '../base/words.ts';
import type { Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import { forceFor } from './news.ts';
import { movementsIn } from './part-reading.ts';
import { unitOf } from './wording.ts';

/** What each counter comes to over a force and its members: "+12 experience", "−1 member". */
export function totalsOf(world: World, parts: Part[], force: Id): string[] {
  const { rules } = world.campaign;
  const changes = parts.flatMap(({ changes }) => changes);
  const own = movementsIn(rules, changes).filter(({ who }) => forceFor(world, who, [force]) === force);
  return (rules.counters ?? []).flatMap((counter) => {
    const total = sum(own, (movement) => (movement.counter === counter ? movement.by : 0));
    return total === 0 ? [] : `${signed(total)} ${unitOf(rules, counter, total)}`;
  });
}
