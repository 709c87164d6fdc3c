import { id, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { forceWord } from '../../model/flavour.ts';
import { placesHeldBy } from '../../model/place-holders.ts';
import { forceOf, forcesInPlay, type World } from '../../model/state.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { deedKind, keyed } from './kind.ts';

/** Those that hold no place, as at the start or when one joins late. */
export const undealt = (world: World): Id[] =>
  forcesInPlay(world).flatMap((force) => (placesHeldBy(world, force).length > 0 ? [] : force.id));

export const dealKey = (key: Id, force: Id): string => `${key}:${force}`;

/** Runs the rules' `deal` procedures for each force, in a section of its own. */
export const deal = deedKind({
  schema: z.strictObject({ kind: z.literal('deal'), ...keyed, forces: z.array(id).check(z.maxLength(200)) }),
  isWide: true,
  standsAlone: true,
  perform({ key, forces }, run, section, form) {
    const { rules } = run.evaluator;
    if (forces.length === 0) form.complain('forces', `Tick at least one ${forceWord(rules)}.`);
    form.finish();
    for (const force of new Set(forces))
      run.section(dealKey(key, force), force, (own) =>
        stepContextFor(run, own, forceOf(run.world, force).id).reach('deal'),
      );
  },
  title: () => 'Deal the places',
});
