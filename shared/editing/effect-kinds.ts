import { advanceEffects } from './effect-kinds/advances.ts';
import { choiceEffects } from './effect-kinds/choices.ts';
import { fateEffects } from './effect-kinds/fates.ts';
import { flowEffects } from './effect-kinds/flow.ts';
import { itemAndCounterEffects } from './effect-kinds/items-and-counters.ts';
import type { EffectKind } from './effect-kinds/kind.ts';
import { markEffects } from './effect-kinds/marks.ts';
import { rollEffects } from './effect-kinds/rolls.ts';
import { traitEffects } from './effect-kinds/traits.ts';

/**
 * To add an effect, add one object to any of these files. The menu lists them in this order, and the first that gives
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
