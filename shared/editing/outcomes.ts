import type { Id } from '../base/schemas.ts';
import type { Step } from '../model/step.ts';

// Steps that both an effect and a ready-made way to settle a captivity are built from.

/** With `members`, a group loses one of them, and leaves only with its last. */
export interface Leaving {
  fate: Id;
  members?: Id;
}

export function writeLeaving({ fate, members }: Leaving): Step {
  const leaves: Step = { do: 'fate', fate };
  if (!members) return leaves;
  return { do: 'if', test: 'self.headcount > 1', then: [{ do: 'count', counter: members, by: -1 }], else: [leaves] };
}

/** A guess, to be compared with what `writeLeaving` gives. */
export function readLeaving(step: Step): Leaving | undefined {
  if (step.do === 'fate') return { fate: step.fate };
  const loss = step.do === 'if' ? step.then[0] : undefined;
  const last = step.do === 'if' ? step.else?.[0] : undefined;
  return loss?.do === 'count' && last?.do === 'fate' ? { fate: last.fate, members: loss.counter } : undefined;
}

/** A sum that the players agree on, and that passes from one force to another. */
export interface Ransom {
  counter: Id;
  question: string;
  bind: string;
}

export const AGREED = { question: 'The ransom that was agreed', bind: 'price' };

/** `payee` is the expression for the force that is paid. */
export function writeRansom({ counter, question, bind }: Ransom, payee: string): Step[] {
  return [
    { do: 'ask', type: 'number', bind, label: question, min: 0 },
    { do: 'count', counter, by: `-${bind}` },
    { do: 'as', who: payee, steps: [{ do: 'count', counter, by: bind }] },
  ];
}

/** A guess, to be compared with what `writeRansom` gives. */
export function readRansom([ask, payment]: Step[]): Ransom | undefined {
  if (ask?.do !== 'ask' || ask.type !== 'number' || payment?.do !== 'count') return undefined;
  return { counter: payment.counter, question: ask.label, bind: ask.bind };
}
