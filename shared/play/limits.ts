import { idFrom } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { entryOf } from '../model/listed.ts';
import { nameIn, type World } from '../model/state.ts';
import { override } from '../rules/asking.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { gaugesOf, type Gauge } from '../rules/lists/ceilings.ts';
import { brokenLimits, isShortfall, type BrokenLimit } from '../rules/lists/limits.ts';
import type { RunContext } from '../rules/run-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';
import type { Purchase } from './costing.ts';

export const isLimitSection = (key: string): boolean => key.startsWith('limit:');

export const limitKey = (who: Id, id: Id): string => `limit:${who}:${id}`;

export const isShortfallSection = (key: string): boolean => isShortfall(key.slice(key.lastIndexOf(':') + 1));

function limitsOf(evaluator: Evaluator, id: Id, wanted?: (who: Id) => boolean): BrokenLimit[] {
  const force = evaluator.world.holders.get(id);
  return force?.kind === 'force' ? brokenLimits(evaluator, force, wanted) : [];
}

function nameLimit(run: RunContext, who: Id, id: Id, text: string): void {
  run.section(limitKey(who, id), who, (section) => override(stepContextFor(run, section, who), 'override', text));
}

/** Names each limit that the request has broken, or taken further from being met, in a section of its own, so that all of them show at once. */
export function checkLimits(run: RunContext, before: World, force: Id, isWhole = true): void {
  let fresh: BrokenLimit[] = [];
  run.section(`limits:${force}`, undefined, () => {
    const now = limitsOf(run.evaluator, force).filter(({ id }) => isWhole || !isShortfall(id));
    const old = limitsOf(new Evaluator(before), force, (who) => now.some((limit) => limit.who === who));
    fresh = now.filter(
      ({ who, id, by }) => !old.some((limit) => limit.who === who && limit.id === id && limit.by >= by),
    );
  });
  for (const { who, id, text } of fresh) nameLimit(run, who, id, text);
}

/** Those who are typed, copied or imported into a force that follows a list are held to its limits too. */
export function checkJoined(run: RunContext, before: World, forces: Id[]): void {
  for (const id of new Set(forces)) {
    const force = run.world.holders.get(id);
    if (force?.kind === 'force' && entryOf(run.evaluator.rules.factions, force.listed))
      checkLimits(run, before, id, false);
  }
}

/** Names each ceiling that the request has taken a force further past. */
export function checkCeilings(run: RunContext, before: World): void {
  if (!run.evaluator.rules.ceilings) return;
  const forces = new Set([...run.world.changed.keys()].flatMap((id) => run.evaluator.ownersOf(id).force ?? []));
  for (const force of forces) {
    let passed: Gauge[] = [];
    run.section(`ceilings:${force}`, undefined, () => {
      const old = before.holders.get(force) ? gaugesOf(new Evaluator(before), force) : [];
      const excess = (gauge?: Gauge): number => (gauge ? Math.max(0, gauge.used - gauge.most) : 0);
      passed = gaugesOf(run.evaluator, force).filter((gauge, at) => excess(gauge) > excess(old[at]));
    });
    for (const { id, label, used, most } of passed) {
      const text = `${label} of ${nameIn(run.world, force)} comes to ${used}, and can be ${most} at most.`;
      nameLimit(run, force, `ceiling-${id}`, text);
    }
  }
}

/** Names the rule that each of a recruit's purchases breaks. */
export function nameBarred(run: RunContext, force: Id, recruit: Id, outfit: Purchase[]): void {
  for (const [name, barred] of new Map(outfit.map(({ name, terms }) => [name, terms?.barred]))) {
    if (!barred) continue;
    run.section(limitKey(recruit, `rare-${idFrom(name)}`), recruit, (own) =>
      override(stepContextFor(run, own, force), 'override', barred),
    );
  }
}
