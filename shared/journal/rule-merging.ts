import { valueHash } from '../base/hash.ts';
import { remembered } from '../base/remembered.ts';
import { addressOf, clashes, valueAt, withEdits, type RuleEdit } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { combined } from '../model/three-way.ts';
import { ruleEditsOf, withRuleEdits, type Entry } from './entry.ts';

const hashOfObject = remembered(valueHash);
const hashOf = (value: unknown): number =>
  typeof value === 'object' && value ? hashOfObject(value) : valueHash(value);

/**
 * An edit holds a whole rule, such as a table. Where another laptop has edited that rule too, this gives the edit the
 * other's changes as well, so that it is held back only if both changed the very same value.
 */
export function withCombinedEdits(origin: RuleSet, entries: Entry[]): Entry[] {
  let rules = origin;
  /** Every version of each rule that an edit can have started from. */
  const versions = new Map<string, unknown[]>();

  function combinedEdit(edit: RuleEdit): RuleEdit {
    const present = valueAt(rules, edit);
    const known = [...(versions.get(addressOf(edit)) ?? []), present];
    versions.set(addressOf(edit), [...known, edit.now]);
    const base = edit.was === hashOf(present) ? undefined : known.find((version) => hashOf(version) === edit.was);
    if (base === undefined || present === undefined || edit.now === undefined) return edit;
    const both = combined(base, present, edit.now);
    return { ...edit, now: both.value, was: both.clashes ? edit.was : hashOf(present) };
  }

  return entries.map((entry) => {
    const given = ruleEditsOf(entry);
    if (given.length === 0) return entry;
    const edits = given.map(combinedEdit);
    const mayClash = edits.filter((edit) => edit.was !== hashOf(valueAt(rules, edit)));
    if (!mayClash.some((edit) => clashes(rules, edit))) rules = withEdits(rules, edits);
    return edits.every((edit, index) => edit === given[index]) ? entry : withRuleEdits(entry, edits);
  });
}
