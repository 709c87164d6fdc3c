import type { Id } from '../base/schemas.ts';
import type { World } from '../model/state.ts';
import { override } from '../rules/asking.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { brokenLimits, type BrokenLimit } from '../rules/lists/limits.ts';
import type { RunContext } from '../rules/run-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';

export const isLimitSection = (key: string): boolean => key.startsWith('limit:');

export const limitKey = (who: Id, id: Id): string => `limit:${who}:${id}`;

function limitsOf(evaluator: Evaluator, id: Id, wanted?: (who: Id) => boolean): BrokenLimit[] {
  const force = evaluator.world.holders.get(id);
  return force?.kind === 'force' ? brokenLimits(evaluator, force, wanted) : [];
}

/** Names each limit that the request has broken, in a section of its own, so that all of them show at once. */
export function checkLimits(run: RunContext, before: World, force: Id): void {
  let fresh: BrokenLimit[] = [];
  run.section('limits', undefined, () => {
    const now = limitsOf(run.evaluator, force);
    const old = limitsOf(new Evaluator(before), force, (who) => now.some((limit) => limit.who === who));
    fresh = now.filter(({ who, text }) => !old.some((limit) => limit.who === who && limit.text === text));
  });
  for (const { who, id, text } of fresh)
    run.section(limitKey(who, id), who, (section) => override(stepContextFor(run, section, who), 'override', text));
}
