import type { Step } from '../model/step.ts';
import type { Control } from './controls.ts';
import { EFFECT_KINDS, type Effect } from './effect-kinds/index.ts';
import type { EffectKind, FormContext, Offer, ReadContext } from './effect-kinds/kind.ts';
import { quantityOf, rollsFor } from './quantity.ts';
import { sameSteps } from './same-steps.ts';

const KINDS = EFFECT_KINDS as Record<Effect['kind'], EffectKind<object>>;

/** One line of a form. Without an effect, no form can show its steps, and they stay as they are. */
export interface EffectLine {
  steps: Step[];
  effect?: Effect;
}

/** What "Add an effect" offers. */
export const NEW_EFFECTS: (Offer<Effect> & { final?: boolean })[] = Object.entries(KINDS).flatMap(
  ([kind, { offers = [], final }]) =>
    offers.map((offer) => ({
      ...offer,
      final,
      make: (provisions, site) => ({ ...offer.make(provisions, site), kind }) as Effect,
    })),
);

export function writeEffect(effect: Effect): Step[] {
  return [...rollsFor('amount' in effect ? effect.amount : undefined), KINDS[effect.kind].write(effect)].flat();
}

export const formOf = (effect: Effect, context: FormContext<Effect>): Control[] =>
  KINDS[effect.kind].form(effect, context);

/** The effect that is exactly this step, or these two. */
function effectOf(steps: Step[]): Effect | undefined {
  const [step, before] = steps.toReversed() as [Step, Step?];
  const context: ReadContext = { before, quantity: (amount) => quantityOf(amount, before) ?? 0 };
  for (const [kind, { read }] of Object.entries(KINDS)) {
    const facts = read(step, context);
    const effect = facts && ({ kind, ...facts } as Effect);
    if (effect && sameSteps(writeEffect(effect), steps)) return effect;
  }
  return undefined;
}

export function linesOf(steps: readonly Step[] = []): EffectLine[] {
  const lines: EffectLine[] = [];
  for (let at = 0; at < steps.length; at += lines.at(-1)?.steps.length ?? 1) {
    const pair = steps.slice(at, at + 2);
    const single = steps.slice(at, at + 1);
    const ofPair = effectOf(pair);
    lines.push(ofPair ? { steps: pair, effect: ofPair } : { steps: single, effect: effectOf(single) });
  }
  return lines;
}

/** Whether nothing can follow it. */
export const isFinal = ({ effect }: Pick<EffectLine, 'effect'>): boolean => Boolean(effect && KINDS[effect.kind].final);

/** Where a new effect goes: last, or before one that nothing can follow. */
export function indexForEffect(lines: EffectLine[]): number {
  const final = lines.findIndex(isFinal);
  return final < 0 ? lines.length : final;
}
