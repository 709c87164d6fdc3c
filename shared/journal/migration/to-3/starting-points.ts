import { valueHash } from '../../../base/hash.ts';
import { objectsIn, upgradedDraft, upgradedEntry, within, type Json, type Upgrade } from '../upgrade.ts';
import { stated } from './customs.ts';
import { withoutQuestion } from './purposes.ts';

// An edit's `was` is the hash of the rule that it started from, so it must follow that rule into the new format.

const REWRITTEN = new Map<unknown, (rule: Json) => Json>([
  ['markets', stated],
  ['words', withoutQuestion],
]);

const under = (data: unknown, key: string): Json[] => objectsIn(data).flatMap((one) => objectsIn(one[key]));

function versionsIn(section: string, firstRules: unknown, earlier: unknown[]): Json[] {
  const edits = ['content', 'parts', 'changes', 'ruleEdits'].reduce<unknown>(under, earlier);
  const written = objectsIn(edits).filter((edit) => edit['section'] === section);
  return [...under(firstRules, section), ...under(written, 'now')];
}

/** A version that is written nowhere, such as one that a merge combined, cannot be followed. Its edit just applies. */
function following(firstRules?: unknown, earlier: unknown[] = []): Upgrade {
  function followed(edit: Json): Json {
    const { was, ...unchecked } = edit;
    const rewrite = REWRITTEN.get(edit['section']);
    if (!rewrite || !was) return edit;
    const start = versionsIn(String(edit['section']), firstRules, earlier).find((rule) => valueHash(rule) === was);
    return start ? { ...edit, was: valueHash(rewrite(start)) } : unchecked;
  }
  const withEdits = (holder: Json): Json => within(holder, 'ruleEdits', followed);
  return { change: withEdits, deed: withEdits };
}

export const startingPoints: Upgrade = {
  entry: (entry, firstRules, earlier) => upgradedEntry(entry, following(firstRules, earlier)),
  draft: (draft) => upgradedDraft(draft, following()),
};
