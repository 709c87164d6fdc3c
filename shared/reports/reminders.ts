import { distinctTerms, isBlank, keywordsOf, reminderLine, type Term } from '../model/glossary.ts';
import type { Character, Force } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { termsFor } from '../rules/terms.ts';
import { dotted, labelled, present, section, type Block, type Table, type Text } from './model.ts';
import type { Subject } from './particulars.ts';

/** A value any longer is words, and is set from the left. */
const LONGEST_FIGURE = 9;

export const byName = (terms: Term[]): Term[] => terms.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export const termLine = (rules: RuleSet, term: Term): Text => labelled(term.name, reminderLine(rules, term));

/** The terms of these holders that say anything, once each. */
export function termsHeld({ world, shows }: Subject, holders: (Character | Force)[]): Term[] {
  const terms = holders.flatMap((holder) => termsFor(world, holder, shows('items')));
  return distinctTerms(terms).filter((term) => !isBlank(term));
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
  const rulesOf = (term: Term): string =>
    dotted(
      keywordsOf(rules, term)
        .map(({ name }) => name)
        .join(', '),
      term.text,
    );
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
  const tables = byColumns(terms.filter(({ profile }) => profile?.length));
  const lines = byName(terms.filter(({ profile }) => !profile?.length)).map((term) =>
    isBlank(term) ? labelled(term.name, [{ blank: 'line' }]) : termLine(rules, term),
  );
  // A skill and a keyword can share both name and wording.
  const items = [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
  return [
    ...section('Profiles', ...tables.map(({ labels, terms }) => profileTable(rules, labels, terms))),
    ...section('Reminders', { kind: 'list', items, inColumns: true }),
  ];
}
