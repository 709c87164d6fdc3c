import { valueHash } from '../../../base/hash.ts';
import type { Json } from '../../../base/json.ts';
import { objectsIn, versionsIn, within, writtenBy, type Past, type Upgrade } from '../upgrade.ts';

/** Rewrites each rule of one section, wherever it stands. Every hash of such a rule follows it into the new format. */
export function rewriting(section: string, rewrite: (rule: Json) => Json): Upgrade {
  function followed(hash: unknown, versions: Json[]): number | undefined {
    const rule = versions.find((version) => valueHash(version) === hash);
    return rule && valueHash(rewrite(rule));
  }

  /** A rule that was the game's own stays so, or the next update would take it for the club's. */
  function rebased(hashes: Json, versions: Json[]): Json {
    const mended = Object.entries(hashes).map(([address, hash]) => {
      const isOfSection = address.split('/')[0] === section;
      return [address, (isOfSection && followed(hash, versions)) || hash];
    });
    return Object.fromEntries(mended);
  }

  /** A version that is written nowhere, such as one that a merge combined, cannot be followed. Its edit just applies. */
  function withStartFollowed(edit: Json, past: Past): Json {
    const { was, ...unchecked } = edit;
    if (!was) return edit;
    const start = followed(was, versionsIn(past, section));
    return start ? { ...edit, was: start } : unchecked;
  }

  return {
    rules(rules) {
      const based = within(rules, 'basedOn.hashes', (hashes) => rebased(hashes, objectsIn(rules[section])));
      return within(based, section, rewrite);
    },
    ruleEdits: (edits, past) =>
      edits.map((edit) => {
        if (edit['section'] === section) return within(withStartFollowed(edit, past), 'now', rewrite);
        if (edit['section'] !== 'basedOn') return edit;
        return within(edit, 'now.hashes', (hashes) => rebased(hashes, writtenBy(edits, section)));
      }),
  };
}
