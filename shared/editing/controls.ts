import type { Id } from '../base/schemas.ts';
import type { CLOCKS, HolderKind } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import type { Quantity } from './quantity.ts';

export type Clock = (typeof CLOCKS)[number];

/** Where a list of effects stands. */
export interface EffectSite {
  /** Whom it is about. */
  subject: HolderKind;
  /** The row's title, which names the marks that it leaves. */
  title: string;
  /** The row's wording, which a new trait takes as its reminder. */
  text?: string;
}

export interface Option {
  value: string;
  label: string;
}

/** `label` names the control for a screen reader. `onchange` is given each new value. */
interface Editing<Type extends string, Value> {
  type: Type;
  label: string;
  value: Value;
  onchange(value: Value): void;
}

/** One part of an effect's form. A string is shown as it is, and `false` or `undefined` shows nothing. */
export type Control =
  | string
  | false
  | undefined
  | (Editing<'choice', string> & { options: readonly Option[] })
  | (Editing<'ticks', string[]> & { options: readonly Option[] })
  | Editing<'tick', boolean>
  /** A number from 1 up, or dice. */
  | Editing<'amount', Quantity>
  /** A number from 1 up. */
  | Editing<'number', number>
  | Editing<'dice', string>
  | (Editing<'name' | 'template' | 'prose', string> & { placeholder?: string })
  /** One of the rule set's things, or a new one made on the spot. */
  | (Editing<'rule', Id> & { list: 'marks' | 'counters' | 'fates' })
  | Editing<'stats', Record<Id, number>>
  | Editing<'condition', string>
  | (Editing<'rows', Row[]> & { dice: string })
  /** Further effects, on lines of their own. */
  | (Editing<'effects', Step[]> & { captioned?: boolean })
  | { type: 'button' | 'remove'; label: string; onclick(): void }
  /** What follows starts a new line. */
  | { type: 'break' };

/** A dropdown of fixed answers, each with its words. */
export function choiceOf<Value extends string>(
  label: string,
  answers: Record<Value, string>,
  value: Value,
  onchange: (value: Value) => void,
): Control {
  const options = Object.entries<string>(answers).map(([value, label]) => ({ value, label }));
  return { type: 'choice', label, options, value, onchange };
}

export const clockLabels = ({ period }: RuleSet): Record<Clock | 'always', string> => ({
  always: 'for good',
  fought: 'for the next games that they fight:',
  battles: 'for the force’s next games:',
  periods: `for ${period.toLowerCase()}s, counting this one:`,
});
