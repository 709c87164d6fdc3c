import type { Id } from '../base/schemas.ts';
import type { Step } from '../model/step.ts';
import { cappedLossOf, literalOf, sourceOf, syntaxOf } from '../rules/syntax.ts';
import { tidied } from './formulas/chains.ts';

/** What pressing a button costs. It is the button's first step, which is refused if there is not enough to pay it. */
export interface Price {
  counter: Id;
  /** An expression. */
  amount: string;
}

export function priceIn([first]: readonly Step[]): Price | undefined {
  if (first?.do !== 'count' || first.when) return undefined;
  const syntax = syntaxOf(String(first.by));
  if (first.by === 0) return { counter: first.counter, amount: '0' };
  if (syntax?.op !== '-_' || cappedLossOf(syntax, first.counter)) return undefined;
  return { counter: first.counter, amount: sourceOf(syntax.args) };
}

export function paying({ counter, amount }: Price): Step {
  const number = literalOf(syntaxOf(amount));
  return { do: 'count', counter, by: typeof number === 'number' && number >= 0 ? 0 - number : tidied(`-(${amount})`) };
}
