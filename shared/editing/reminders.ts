import { MAX_NAME, MAX_PROSE } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { readName, readText, type Reading } from '../base/typed.ts';
import { series } from '../base/words.ts';
import type { Definition } from '../import/glossary.ts';
import { isBlank, TERM_KINDS, termsIn, type Term } from '../model/glossary.ts';
import { allMatches } from '../model/matching.ts';
import type { Reminder } from '../model/reminder.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { freshId } from '../rules/fresh-id.ts';
import { amended } from './amending.ts';

const MOST_PASTED = 2000;

type Wording = Pick<Reminder, 'text' | 'profile'>;

/** A term, and what it is to say. */
export interface Rewording {
  term: Term;
  wording: Wording;
}

/** The rules with each reminder on the rule that it explains. A name that they do not know joins the glossary. */
export function withReminders(rules: RuleSet, rewordings: Rewording[]): RuleSet {
  const wanted = new Map(rewordings.map(({ term, wording }) => [`${term.kind}/${term.id}`, wording]));
  const reworded = <Rule extends Wording & { id: Id }>(kind: Term['kind'], list: Rule[]): Rule[] =>
    list.map((rule) => {
      const wording = wanted.get(`${kind}/${rule.id}`);
      return wording ? amended(rule, wording as Partial<Rule>) : rule;
    });
  const { items, types, marks, scenarios, skillLists } = rules;
  const glossary = reworded('glossary', rules.glossary ?? []);
  for (const { term, wording } of rewordings.filter(({ term }) => !term.id)) {
    const entry = { id: freshId(term.name, glossary), name: term.name.slice(0, MAX_NAME) };
    glossary.push(amended<(typeof glossary)[number]>(entry, wording));
  }
  return amended(rules, {
    items: items && reworded('items', items),
    types: types && reworded('types', types),
    marks: marks && reworded('marks', marks),
    scenarios: scenarios && reworded('scenarios', scenarios),
    skillLists: skillLists?.map((list) => ({ ...list, skills: reworded('skills', list.skills) })),
    glossary: glossary.length > 0 ? glossary : rules.glossary,
  });
}

const KIND_WORDS: Record<Term['kind'], string> = {
  glossary: 'keyword',
  items: 'item',
  skills: 'skill',
  types: 'type',
  marks: 'mark',
  scenarios: 'scenario',
};

export const kindWord = ({ kind }: Term): string => KIND_WORDS[kind];

export const takesProfile = ({ kind }: Term): boolean => kind !== 'marks' && kind !== 'scenarios';

function termsCalled(rules: RuleSet, name: string): Term[] {
  const terms = TERM_KINDS.flatMap((kind) => allMatches(termsIn(rules)[kind], name));
  return terms.length > 0 ? terms : [{ kind: 'glossary', name }];
}

/** Two kinds of thing can share a name, and "Pit Fighter (skill)" tells them apart. */
function termsMeant(rules: RuleSet, typed: string): Term[] {
  const [, name = '', word] = /^(.+) \((\w+)\)$/.exec(typed) ?? [];
  const ofKind = termsCalled(rules, name).filter((term) => term.id && kindWord(term) === word?.toLowerCase());
  const terms = ofKind.length > 0 ? ofKind : termsCalled(rules, typed);
  const words = [...new Set(terms.map(kindWord))];
  if (words.length > 1)
    refuse(
      `“${typed}” has several meanings. Write ${series(
        words.map((kind) => `“${typed} (${kind})”`),
        'or',
      )}.`,
    );
  return terms;
}

/** Reads lines of a name and its reminder, with a tab, a colon or a dash between. */
export function readReminders(rules: RuleSet, pasted: string): Rewording[] {
  const lines = pasted.split(/\r\n?|\n/);
  if (lines.length > MOST_PASTED) refuse(`That is more than ${MOST_PASTED} lines.`);
  const seen = new Set<Term | string>();
  return lines.flatMap((line, at) => {
    if (!line.trim()) return [];
    const read = ({ value, problem }: Reading<string>): string => value ?? refuse(`Line ${at + 1}: ${problem}`);
    const gap = /\t/.exec(line) ?? /:| [-–—] /.exec(line);
    const text = gap ? read(readText(line.slice(gap.index + gap[0].length).replaceAll('\t', ' '), 'The reminder')) : '';
    if (!text) refuse(`Line ${at + 1} needs a name, a colon and a reminder.`);
    const name = read(readName(line.slice(0, gap?.index)));
    return termsMeant(rules, name).map((term) => {
      const identity = term.id ? term : name.toLowerCase();
      if (seen.has(identity)) refuse(`Line ${at + 1}: “${name}” is on an earlier line too.`);
      seen.add(identity);
      return { term, wording: { text } };
    });
  });
}

/** What a catalogue can fill: blanks, and names that the rules lack. One that it defines in two ways is left alone. */
export function remindersFrom(rules: RuleSet, definitions: Definition[]): Rewording[] {
  return definitions
    .filter(({ name }) => allMatches(definitions, name).length === 1)
    .flatMap(({ name, text, profile }) => {
      const terms = termsCalled(rules, name);
      const figures = profile?.map(({ label, value }) => ({
        label: label.slice(0, MAX_NAME),
        value: value.slice(0, MAX_PROSE),
      }));
      const wording = { text: text?.slice(0, MAX_PROSE), ...(profile && { profile: figures }) };
      const fitting = terms.filter((term) => !profile || takesProfile(term));
      return terms.every(isBlank) ? fitting.map((term) => ({ term, wording })) : [];
    });
}
