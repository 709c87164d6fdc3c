import { nameList } from '../base/words.ts';
import { distinctTerms, isBlank, keywordsOf, reminderLine, type Term } from '../model/glossary.ts';
import type { Character, Force } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { termsFor } from '../rules/terms.ts';
import { dotted, labelled, present, section, type Block, type Table, type Text } from './model.ts';
import type { Subject } from './particulars.ts';

/** A value any longer is words, and is set from the left. */
const LONGEST_FIGURE = 9;

const byName = (terms: Term[]): Term[] => terms.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export const termLine = (rules: RuleSet, term: Term): Text => labelled(term.name, reminderLine(rules, term));

/**
 * The terms of these holders that say anything, once each. An absence is told in full on its holder's line.
 * `withBlanks` adds what the rules name and only the book explains, for a pencil.
 */
export function termsHeld({ world, shows }: Subject, holders: (Character | Force)[], withBlanks = false): Term[] {
  const playing = holders.map((holder) => ({ ...holder, marks: holder.marks.filter(({ out }) => !out) }));
  const terms = distinctTerms(playing.flatMap((holder) => termsFor(world, holder, shows('items'))));
  return terms.filter((term) => !isBlank(term) || (withBlanks && term.id && term.kind !== 'types'));
}

const hasProfile = ({ profile = [] }: Term): boolean => profile.length > 0;

/** A line for each, profiles first. */
export function reminderLines(rules: RuleSet, terms: Term[]): Text[] {
  const sorted = byName(terms).sort((a, b) => Number(hasProfile(b)) - Number(hasProfile(a)));
  const lines = sorted.map((term) =>
    isBlank(term) ? labelled(term.name, [{ blank: 'line' }, { blank: 'line' }]) : termLine(rules, term),
  );
  // A skill and a keyword can share both name and wording.
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

const labelsOf = ({ profile = [] }: Term): string[] => profile.map(({ label }) => label);

/** A profile joins the first table that has a column for each of its figures. */
function byColumns(terms: Term[]): { labels: string[]; terms: Term[] }[] {
  const tables: { labels: string[]; terms: Term[] }[] = [];
  for (const term of terms.toSorted((a, b) => labelsOf(b).length - labelsOf(a).length)) {
    const own = labelsOf(term);
    const table = tables.find(({ labels }) => own.every((label) => labels.includes(label)));
    if (table) table.terms.push(term);
    else tables.push({ labels: own, terms: [term] });
  }
  return tables;
}

function profileTable(rules: RuleSet, labels: string[], terms: Term[]): Table {
  const valueOf = ({ profile = [] }: Term, label: string): string =>
    profile.find((figure) => figure.label === label)?.value ?? '';
  const isFigure = (label: string): boolean => terms.every((term) => valueOf(term, label).length <= LONGEST_FIGURE);
  const rulesOf = (term: Term): string => dotted(nameList(keywordsOf(rules, term)), term.text);
  const hasRules = terms.some(rulesOf);
  return {
    kind: 'table',
    small: true,
    columns: [
      { label: 'Name' },
      ...labels.map((label) => ({ label, figure: isFigure(label) })),
      ...(hasRules ? [{ label: 'Rules' }] : []),
    ],
    rows: byName(terms).map((term) => ({
      cells: [
        [{ strong: term.name }],
        ...labels.map((label) => present([valueOf(term, label)])),
        ...(hasRules ? [present([rulesOf(term)])] : []),
      ],
    })),
  };
}

/** Tables of the profiles, then the other reminders from A to Z. */
export function reminderBlocks(rules: RuleSet, terms: Term[]): Block[] {
  const tables = byColumns(terms.filter(hasProfile));
  const items = reminderLines(
    rules,
    terms.filter((term) => !hasProfile(term)),
  );
  return [
    ...section('Profiles', ...tables.map(({ labels, terms }) => profileTable(rules, labels, terms))),
    ...section('Reminders', { kind: 'list', items, inColumns: true }),
  ];
}
