import { whyOut } from '../../../shared/model/condition.ts';
import type { Character, Force } from '../../../shared/model/holders.ts';
import { forcesInPlay, livingOf, type World } from '../../../shared/model/state.ts';
import type { Evaluator } from '../../../shared/rules/evaluator.ts';
import { mattersAgainst, mattersOfForce, type OpenMatter } from '../../../shared/rules/matters.ts';

interface Absence {
  character: Character;
  force: Force;
  why: string;
}

export function absencesIn(world: World): Absence[] {
  return forcesInPlay(world).flatMap((force) =>
    livingOf(world, force).flatMap((character) => {
      const why = whyOut(world.campaign.rules, character);
      return why ? { character, force, why } : [];
    }),
  );
}

function urgency({ matter, rule }: OpenMatter): number {
  if (matter.holds === 'captive') return 4;
  if (rule.pressing) return 3;
  if (matter.holds) return 2;
  return rule.mission ? 1 : 0;
}

/** Those that concern one force, or all. Routine business comes last. */
export function pressingMatters(evaluator: Evaluator, force?: Force): OpenMatter[] {
  const all = force
    ? [...mattersOfForce(evaluator, force), ...mattersAgainst(evaluator, force)]
    : forcesInPlay(evaluator.world).flatMap((one) => mattersOfForce(evaluator, one));
  // A player's own matters come with each of their forces.
  const distinct = new Map(all.map((open) => [`${open.holder.id} ${open.matter.id}`, open]));
  return [...distinct.values()].sort((a, b) => urgency(b) - urgency(a));
}
