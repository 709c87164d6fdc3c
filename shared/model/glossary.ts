import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { folded, nameList } from '../base/words.ts';
import type { Item, Mark } from './holders.ts';
import { allSkills, entriesOf, entryOf } from './listed.ts';
import { sureMatch } from './matching.ts';
import type { Reminder } from './reminder.ts';
import type { RuleSet } from './rule-set.ts';

// A reminder is written once, on the rule that it explains or else in `glossary`, and is looked up whenever it is shown.

export const TERM_KINDS = ['glossary', 'items', 'skills', 'types', 'marks', 'scenarios'] as const;
export type TermKind = (typeof TERM_KINDS)[number];

/** Anything that can have a reminder. One with no id is a name that somebody typed, which the rules have yet to learn. */
export interface Term extends Reminder {
  kind: TermKind;
  id?: Id;
  name: string;
  aliases?: string[];
}
type RuleTerm = Term & { id: Id };

/** Every term of a rule set, by kind. */
export const termsIn = remembered((rules: RuleSet): Record<TermKind, RuleTerm[]> => {
  const termsOf = (kind: TermKind, named: readonly Omit<RuleTerm, 'kind'>[] = []): RuleTerm[] =>
    named.map((rule) => ({ ...rule, kind }));
  const marks = rules.marks?.map((mark) => ({ ...mark, name: mark.label }));
  return {
    glossary: termsOf('glossary', rules.glossary),
    items: termsOf('items', rules.items),
    skills: termsOf('skills', allSkills(rules)),
    types: termsOf('types', rules.types),
    marks: termsOf('marks', marks),
    scenarios: termsOf('scenarios', rules.scenarios),
  };
});

export const termKey = ({ kind, id, name }: Term): string => (id ? `${kind}/${id}` : folded(name));

export const distinctTerms = (terms: Term[]): Term[] => [
  ...new Map(terms.map((term) => [termKey(term), term])).values(),
];

export const isBlank = ({ text, profile, keywords }: Reminder): boolean =>
  !text && !profile?.length && !keywords?.length;

/** What a typed name means: the rule of the first of these kinds that has it. */
export function termNamed(rules: RuleSet, name: string, kinds: TermKind[] = ['glossary']): Term {
  const [found] = kinds.flatMap((kind) => sureMatch(termsIn(rules)[kind], name) ?? []);
  return found ?? { kind: 'glossary', name };
}

export function itemTerm(rules: RuleSet, { listed, name }: Pick<Item, 'listed' | 'name'>): Term {
  return entryOf(termsIn(rules).items, listed) ?? termNamed(rules, name, ['items', 'glossary']);
}

/** The skill or item that a mark stands for, or else its rule. A detail names the term where the rule says nothing. */
export function markTerm(rules: RuleSet, { kind, listed, label, detail, text, stats }: Mark): Term | undefined {
  const { skills, items, marks } = termsIn(rules);
  if (entryOf(rules.skillLists, listed) && !entryOf(skills, listed)) return undefined;
  const entry = kind ? (entryOf(skills, listed) ?? entryOf(items, listed)) : entryOf(items, listed);
  if (entry) return entry;
  const rule = entryOf(marks, kind);
  if (rule?.text && !text && rule.name === label) return rule;
  const own = termNamed(rules, label);
  if (own.id) return own;
  if (text) return { ...own, text };
  if (rule?.text) return rule;
  if (stats) return undefined;
  return detail ? termNamed(rules, detail, ['skills', 'glossary']) : (rule ?? own);
}

export const keywordsOf = (rules: RuleSet, { keywords }: Reminder = {}): Term[] =>
  entriesOf(termsIn(rules).glossary, keywords);

/** These terms, then every word that they have or mention, once each. */
export function withMentions(rules: RuleSet, terms: Term[]): Term[] {
  const found = new Set(distinctTerms(terms));
  // A set's loop reaches what is added during it.
  for (const { keywords = [], see = [] } of found)
    for (const word of entriesOf(termsIn(rules).glossary, [...keywords, ...see])) found.add(word);
  return [...found];
}

/** A profile, keywords and reminder on one line. */
export function reminderLine(rules: RuleSet, reminder: Reminder = {}): string {
  const figures = (reminder.profile ?? []).flatMap(({ label, value }) => (value ? `${label} ${value}` : []));
  return [...figures, nameList(keywordsOf(rules, reminder)), reminder.text].filter(Boolean).join(' · ');
}

/** A reminder, and on further lines what its keywords mean. */
export function reminderInFull(rules: RuleSet, reminder: Reminder): string {
  const words = keywordsOf(rules, reminder).filter((word) => !isBlank(word));
  return [reminderLine(rules, reminder), ...words.map((word) => `${word.name}: ${reminderLine(rules, word)}`)].join(
    '\n',
  );
}

export const markReminder = (rules: RuleSet, mark: Mark): string => reminderLine(rules, markTerm(rules, mark));
