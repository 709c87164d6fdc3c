import { advanceEffects } from './advances.ts';
import { choiceEffects } from './choices.ts';
import { fateEffects } from './fates.ts';
import { flowEffects } from './flow.ts';
import { itemAndCounterEffects } from './items-and-counters.ts';
import type { EffectKind } from './kind.ts';
import { markEffects } from './marks.ts';
import { rollEffects } from './rolls.ts';
import { traitEffects } from './traits.ts';

/**
 * To add an effect, add one object to any file of this folder. The menu lists them in this order, and the first that gives
 * some steps back is the form that shows them, so a special case comes before the general one.
 */
export const EFFECT_KINDS = {
  ...markEffects,
  ...traitEffects,
  ...advanceEffects,
  ...fateEffects,
  ...itemAndCounterEffects,
  ...rollEffects,
  ...choiceEffects,
  ...flowEffects,
};

type Kinds = typeof EFFECT_KINDS;

/** The facts that one form holds, with the name of its kind. */
export type Effect = {
  [Kind in keyof Kinds]: { kind: Kind } & (Kinds[Kind] extends EffectKind<infer Facts> ? Facts : never);
}[keyof Kinds];
