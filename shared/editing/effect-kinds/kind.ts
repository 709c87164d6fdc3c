import type { Amount } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Campaign } from '../../model/state.ts';
import type { Step } from '../../model/step.ts';
import { amended } from '../amending.ts';
import type { Control, EffectSite } from '../controls.ts';
import type { Provisions } from '../provisions.ts';
import type { Quantity } from '../quantity.ts';

/** A line of the menu "Add an effect". */
export interface Offer<Facts> {
  label: string;
  /** It makes sense for a force or a player too, not only for a character. */
  anyone?: boolean;
  /** Whether the rule set has what it needs, if that cannot be provided. */
  needs?(rules: RuleSet): unknown;
  /** What its form starts with. */
  make(provisions: Provisions, site: EffectSite): Facts;
}

export interface ReadContext {
  /** The step before, for an effect that is written as two. */
  before?: Step;
  /** An amount as a number, or as dice if the step before rolls them. */
  quantity(amount: Amount | undefined): Quantity;
}

export interface FormContext<Facts> {
  rules: RuleSet;
  /** The items that the club has named so far. */
  wares: Campaign['wares'];
  site: EffectSite;
  /** Changes some of the facts. One set to `undefined` is taken out. */
  set(changes: Partial<Facts>): void;
  /** Runs work that may add to the rules or alter them, and keeps the result. */
  provide<Result>(work: (provisions: Provisions) => Result): Result;
}

/**
 * One kind of effect: the facts that its form holds, and the steps that they stand for.
 * A fact called `amount` may be dice, and their roll is then put before the steps that `write` gives.
 */
export interface EffectKind<Facts> {
  offers?: Offer<NoInfer<Facts>>[];
  write(facts: Facts): Step | Step[];
  /**
   * A guess at the facts, which counts only if `write` gives the steps back. So it need not test every field, but any
   * wording or bound name that a rules file may have changed must be one of the facts.
   */
  read(step: Step, context: ReadContext): Facts | false | undefined;
  form(facts: Facts, context: FormContext<Facts>): Control[];
  /** Nothing can happen after it, so new effects go before it. */
  final?: boolean;
}

export function effectKind<Facts extends object>(kind: EffectKind<Facts>): EffectKind<Facts> {
  return kind;
}

/** A step with its label, unless that is blank. */
export const labelled = (step: Step, label: string | undefined): Step => amended(step, { label: label || undefined });
