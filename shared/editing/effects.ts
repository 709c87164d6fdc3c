import { dequal } from 'dequal/lite';
import type { Step } from '../model/step.ts';
import { EFFECT_KINDS, type Effect, type EffectKind } from './effect-kinds.ts';
import { quantityOf, rollsFor } from './quantity.ts';

/** One line of a form. Without an effect, no form can show its steps, and they stay as they are. */
export interface EffectLine {
  steps: Step[];
  effect?: Effect;
}

export function writeEffect(effect: Effect): Step[] {
  const kind: EffectKind<object> = EFFECT_KINDS[effect.kind];
  return [...rollsFor('amount' in effect ? effect.amount : undefined), kind.write(effect)];
}

/** The effect that is exactly this step, or this roll and the step that uses it. */
function effectOf(steps: Step[]): Effect | undefined {
  const [step, roll] = steps.toReversed() as [Step, Step?];
  for (const [kind, { read }] of Object.entries(EFFECT_KINDS)) {
    const facts = read(step, (amount) => quantityOf(amount, roll) ?? 0);
    const effect = facts && ({ kind, ...facts } as Effect);
    if (effect && dequal(writeEffect(effect), steps)) return effect;
  }
  return undefined;
}

export function linesOf(steps: readonly Step[] = []): EffectLine[] {
  const lines: EffectLine[] = [];
  for (let at = 0; at < steps.length; at += lines.at(-1)?.steps.length ?? 1) {
    const pair = steps.slice(at, at + 2);
    const single = steps.slice(at, at + 1);
    const rolled = effectOf(pair);
    lines.push(rolled ? { steps: pair, effect: rolled } : { steps: single, effect: effectOf(single) });
  }
  return lines;
}
