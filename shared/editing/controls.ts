import type { Id } from '../base/schemas.ts';
import { capitalised, spaced } from '../base/words.ts';
import type { CLOCKS, HolderKind } from '../model/holders.ts';
import { fillTemplate } from '../model/notation.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import type { Option } from '../rules/prompts.ts';
import type { Quantity } from './quantity.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Clock = (typeof CLOCKS)[number];

/** Where a list of effects stands. */
export interface EffectSite {
  /** Whom it is about. */
  subject: HolderKind;
  /** The row's title, which names the marks that it leaves. */
  title: string;
  /** The row's wording, which a new trait takes as its reminder. */
  text?: string;
  /** The step whose form this is part of, which decides the names that a condition can use. */
  step?: Step;
}

export type { Option };

/** `label` names the control for a screen reader. `onchange` is given each new value. */
interface Editing<Type extends string, Value> {
  type: Type;
  label: string;
  value: Value;
  onchange(value: Value): void;
}

/** Says what is wrong with a value, which is then not handed on. */
type Checked = { check?(value: unknown): string | undefined };

/** A box, a dropdown or a button. A string is shown as it is, and `false` or `undefined` shows nothing. */
export type PlainControl =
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
  | (Editing<'whole', number> & Checked)
  | (Editing<'numbers', number[]> & Checked)
  | Editing<'dice', string>
  /** Text that is tidied or checked before it is handed on. */
  | (Editing<'parsed', string> & Checked)
  | (Editing<'word', string> & { suggestions(): Option[] })
  /** `prose` shows its label, and `text` does not. */
  | (Editing<'name' | 'prose' | 'text', string> & { placeholder?: string })
  /** With a vocabulary, values can be put into it. */
  | (Editing<'template', string> & { placeholder?: string; vocabulary?(): Vocabulary })
  /** One of the rule set's things, or a new one made on the spot. */
  | (Editing<'rule', Id> & { list: 'marks' | 'counters' | 'fates' })
  | Editing<'stats', Record<Id, number>>
  | { type: 'button' | 'remove'; label: string; onclick(): void }
  | { type: 'menu'; label: string; items: { label: string; hint?: string; perform(): void }[] }
  /** What follows starts a new line. */
  | { type: 'break' };

/** One part of a form. */
export type Control =
  | PlainControl
  /** With `rolled`, it is about a roll, whose `total` it can use. */
  | (Editing<'condition', string> & { rolled?: boolean })
  | (Editing<'formula', string> & { vocabulary: Vocabulary; wanted: string[] })
  | (Editing<'rows', Row[]> & { dice: string })
  /** Further effects, on lines of their own. */
  | (Editing<'effects', Step[]> & { captioned?: boolean; subject?: HolderKind })
  /** The controls for one field of a rule, or for one member of a list. */
  | { type: 'field' | 'member'; label: string; hint?: string; controls: Control[]; onremove?(): void };

/** What any rule is called. One with no name goes by its wording, or by its id. */
export function nameOf(rule: object): string | undefined {
  const { name, label, question, rule: wording, id } = rule as Record<string, string | undefined>;
  const told = wording && fillTemplate(wording, () => '…').replace(/^(.{40}[^ ]*) .*/, '$1…');
  return name ?? label ?? question ?? (told || (id && capitalised(spaced(id))));
}

export const optionsOf = (rules: readonly { id: Id }[]): Option[] =>
  rules.map((rule) => ({ value: rule.id, label: nameOf(rule) ?? rule.id }));

/** A dropdown of fixed answers, each with its words. */
export function choiceOf<Value extends string>(
  label: string,
  answers: Record<Value, string>,
  value: Value,
  onchange: (value: Value) => void,
): PlainControl {
  const options = Object.entries<string>(answers).map(([value, label]) => ({ value, label }));
  return { type: 'choice', label, options, value, onchange };
}

export const clockLabels = ({ period }: RuleSet): Record<Clock | 'always', string> => ({
  always: 'for good',
  fought: 'for the next games that they fight:',
  battles: 'for the force’s next games:',
  periods: `for ${period.toLowerCase()}s, counting this one:`,
});
