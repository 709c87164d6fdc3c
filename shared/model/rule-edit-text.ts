import { flatGroup } from 'd3-array';
import { dequal } from 'dequal/lite';
import { capitalised, series, spaced } from '../base/words.ts';
import { rangeLabel } from '../dice/coverage.ts';
import { valueAt, type RuleEdit } from './rule-edits.ts';
import type { RuleSet, Table } from './rule-set.ts';
import { differingWords } from './three-way.ts';
import { fact, linesOf, type Fact } from './wording/fact.ts';

const NAMES_SHOWN = 4;

/** What the sections that are single values are called. */
const VALUE_WORDS: Record<string, string> = {
  id: 'the game’s id',
  name: 'the game’s name',
  text: 'the game’s description',
  period: 'the word for a period',
};

function changedRows(old: Table | undefined, now: Table | undefined): string {
  const changed = now?.rows.filter((row) => !old?.rows.some((kept) => dequal(kept, row))) ?? [];
  if (!old || changed.length === 0 || changed.length > NAMES_SHOWN) return '';
  return ` (${changed.length > 1 ? 'rows' : 'row'} ${changed.map(rangeLabel).join(', ')})`;
}

/** What the rule that an edit changes is called. */
export function editedName(rules: RuleSet, edit: RuleEdit): string {
  const { section, id, now } = edit;
  if (id === undefined) return VALUE_WORDS[section] ?? `the ${spaced(section)}`;
  const old = valueAt(rules, edit);
  const { name, label, question } = (now ?? old ?? {}) as Record<string, string | undefined>;
  const rows = section === 'tables' ? changedRows(old as Table, now as Table) : '';
  return `“${name ?? label ?? question ?? spaced(id)}”${rows}`;
}

/** Names a clash, with both wordings wherever the two versions have different words or figures. */
export function clashText(rules: RuleSet, edit: RuleEdit): string {
  const pairs = differingWords(valueAt(rules, edit), edit.now).slice(0, NAMES_SHOWN);
  const clauses = pairs.map(([theirs, own]) => `“${theirs}” where this one has “${own}”`);
  const wordings = clauses.length > 0 ? ` That edit has ${series(clauses)}.` : '';
  return `Another edit has changed ${editedName(rules, edit)} too.${wordings}`;
}

function phraseFor(rules: RuleSet, edit: RuleEdit): Fact['is'] {
  if (edit.order) return 'rulesRearranged';
  if (edit.id === undefined) return Array.isArray(edit.now) ? 'sectionsReplaced' : 'valuesChanged';
  if (edit.now === undefined) return 'rulesRemoved';
  return valueAt(rules, edit) === undefined ? 'rulesAdded' : 'rulesChanged';
}

/** A fact for each kind of edit, such as "Tables added: “Weather”". Read against the rules before the edits. */
export function editFacts(rules: RuleSet, edits: readonly RuleEdit[]): Fact[] {
  // A rule that is added in the middle rearranges its section, which is not worth saying.
  const isIncidental = (edit: RuleEdit): boolean =>
    edit.order !== undefined && edits.some(({ section, id }) => id && section === edit.section);
  const told = edits.filter((edit) => !isIncidental(edit) && edit.section !== 'basedOn');
  const alike = flatGroup(
    told,
    (edit) => phraseFor(rules, edit),
    ({ id, section }) => (id ? section : ''),
  );
  return alike.map(([phrase, section, group]) => {
    const names = group.map((edit) => (Array.isArray(edit.now) ? edit.section : editedName(rules, edit)));
    const more = names.length - NAMES_SHOWN;
    const shown = more > 1 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names;
    return fact(phrase, { section: capitalised(spaced(section)), names: series(shown) });
  });
}

export const editSentences = (rules: RuleSet, edits: readonly RuleEdit[]): string[] => linesOf(editFacts(rules, edits));
