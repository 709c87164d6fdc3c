import { isObject, type Json } from '../../base/json.ts';
import { FORMAT } from '../entry.ts';
import { TO_2 } from './to-2.ts';
import { TO_3 } from './to-3/index.ts';
import { CHANGES, withEditsUpgraded, within, type Past, type Upgrade } from './upgrade.ts';

/** The upgrades that lead from each earlier format to the present one. */
const UPGRADES = new Map<unknown, Upgrade[]>([
  [1, [...TO_2, ...TO_3]],
  [2, TO_3],
]);

export function migratedRules(rules: Json): Json {
  const upgrades = UPGRADES.get(rules['format']);
  return upgrades
    ? { ...upgrades.reduce((old, upgrade) => upgrade.rules?.(old) ?? old, rules), format: FORMAT }
    : rules;
}

/** `format` is that of the file that the entry is in. */
export function migratedEntry(entry: unknown, format: unknown, past: Past = {}): unknown {
  if (!isObject(entry)) return entry;
  return (UPGRADES.get(format) ?? []).reduce((old, upgrade) => {
    const asked = withEditsUpgraded(old, 'content.request.deeds', upgrade, past);
    const made = withEditsUpgraded(asked, CHANGES, upgrade, past);
    return upgrade.entry?.(made, past) ?? made;
  }, entry);
}

/** A draft's file, without its format. Those of formats 1 and 2 do not name one, and have one shape. */
export function migratedDraft({ format = 2, ...draft }: Json): Json {
  return (UPGRADES.get(format) ?? []).reduce(
    (old, upgrade) => withEditsUpgraded(old, 'request.deeds', upgrade, {}),
    draft,
  );
}

export function migratedCampaign(file: Json): Json {
  const { format } = file;
  if (!UPGRADES.has(format)) return file;
  const withRules = within({ ...file, format: FORMAT }, 'rules', migratedRules);
  const earlier: Json[] = [];
  const withJournal = within(withRules, 'journal', (entry) => {
    const migrated = migratedEntry(entry, format, { firstRules: file['rules'], earlier });
    earlier.push(entry);
    return migrated as Json;
  });
  return within(withJournal, 'drafts', (draft) => migratedDraft({ ...draft, format }));
}
