import { FORMAT } from '../entry.ts';
import { TO_2 } from './to-2.ts';
import { TO_3 } from './to-3/index.ts';
import { isObject, upgradedDraft, upgradedEntry, upgradedRules, within, type Json, type Upgrade } from './upgrade.ts';

/** The upgrades that lead from each earlier format to the present one. */
const UPGRADES = new Map<unknown, Upgrade[]>([
  [1, [...TO_2, ...TO_3]],
  [2, TO_3],
]);

export function migratedRules(rules: Json): Json {
  const upgrades = UPGRADES.get(rules['format']);
  return upgrades ? { ...upgrades.reduce(upgradedRules, rules), format: FORMAT } : rules;
}

/** `format` is that of the file that the entry is in, `firstRules` are at its head, and `earlier` are above it. */
export function migratedEntry(entry: unknown, format: unknown, firstRules?: unknown, earlier?: unknown[]): unknown {
  const upgrades = UPGRADES.get(format) ?? [];
  return isObject(entry)
    ? upgrades.reduce((old, upgrade) => upgradedEntry(old, upgrade, firstRules, earlier), entry)
    : entry;
}

/** A draft's file, without its format. Those of formats 1 and 2 do not name one, and have one shape. */
export function migratedDraft({ format = 2, ...draft }: Json): Json {
  return (UPGRADES.get(format) ?? []).reduce(upgradedDraft, draft);
}

export function migratedCampaign(file: Json): Json {
  const { format } = file;
  if (!UPGRADES.has(format)) return file;
  const withRules = within({ ...file, format: FORMAT }, 'rules', migratedRules);
  const earlier: Json[] = [];
  const withJournal = within(withRules, 'journal', (entry) => {
    const migrated = migratedEntry(entry, format, file['rules'], earlier);
    earlier.push(entry);
    return migrated as Json;
  });
  return within(withJournal, 'drafts', (draft) => migratedDraft({ ...draft, format }));
}
