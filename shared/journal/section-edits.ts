import { valueHash } from '../base/hash.ts';
import { addressOf, editsBetween, withEdits, type RuleEdit } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Causality } from './causality.ts';
import { ruleEditsOf, withRuleEdits, type Entry } from './entry.ts';

const replacesSection = ({ id, was, now }: RuleEdit): boolean =>
  id === undefined && was === undefined && Array.isArray(now);

/**
 * An edit of format 1 replaces a whole section, and would wipe out what another laptop had done in it. This narrows
 * each to the rules that its author changed.
 */
export function withNarrowedEdits(origin: RuleSet, entries: Entry[], causality: Causality): Entry[] {
  if (!entries.some((entry) => ruleEditsOf(entry).some(replacesSection))) return entries;
  let rules = origin;
  const earlier: { entry: Entry; edit: RuleEdit }[] = [];
  return entries.map((entry) => {
    const given = ruleEditsOf(entry);
    if (given.length === 0) return entry;
    const { step } = causality.firstRecorded(entry);
    const edits = editsBetween(rules, withEdits(rules, given)).flatMap((edit) => {
      if (!given.some(replacesSection) || edit.order) return edit;
      const unseen = earlier
        .filter((other) => !other.edit.order && addressOf(other.edit) === addressOf(edit))
        .map((other) => ({ was: other.edit.was, seen: causality.hadSeen(step, other.entry.step) }))
        .find(({ seen }) => seen !== true);
      // Its author left the rule as it was before the other edit.
      if (unseen?.was === valueHash(edit.now)) return [];
      return unseen?.seen === false ? { ...edit, was: unseen.was } : edit;
    });
    rules = withEdits(rules, edits);
    earlier.push(...edits.map((edit) => ({ entry: causality.firstRecorded(entry), edit })));
    return given.some(replacesSection) ? withRuleEdits(entry, edits) : entry;
  });
}
