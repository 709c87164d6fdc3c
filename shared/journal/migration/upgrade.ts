// An old file has not been checked yet, so whatever is of the wrong shape is passed through for the check to name.

export type Json = Record<string, unknown>;

/**
 * One concern of the move from a format to the next. Each function reads nothing but what it is given, so every copy
 * of a campaign gets the same result, and copies that were migrated apart still merge.
 */
export interface Upgrade {
  /** A whole rule set: a rules file, or the rules that a campaign began with. */
  rules?: (rules: Json) => Json;
  /** A recorded change. Edits to the rules are in the `ruleEdits` of a `campaign` change. */
  change?: (change: Json) => Json;
  /** A deed, of an entry or of a draft. */
  deed?: (deed: Json) => Json;
  /** A request, of an entry or of a draft, after its deeds. */
  request?: (request: Json) => Json;
  /** An entry, after its changes and its request. Its campaign's first rules and earlier entries are as written. */
  entry?: (entry: Json, firstRules: unknown, earlier: unknown[]) => Json;
  /** A draft, after its request. */
  draft?: (draft: Json) => Json;
}

export const isObject = (data: unknown): data is Json =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

export const objectsIn = (data: unknown): Json[] => [data].flat().filter(isObject);

/** The object with what it has under a key migrated: one object, or each in a list. */
export function within(object: Json, key: string, migrate?: (inner: Json) => Json): Json {
  if (!migrate || !(key in object)) return object;
  const migrated = (inner: unknown): unknown => (isObject(inner) ? migrate(inner) : inner);
  const value = object[key];
  return { ...object, [key]: Array.isArray(value) ? value.map(migrated) : migrated(value) };
}

function withRequest(holder: Json, upgrade: Upgrade): Json {
  const withDeeds = within(holder, 'request', (request) => within(request, 'deeds', upgrade.deed));
  return within(withDeeds, 'request', upgrade.request);
}

export const upgradedRules = (rules: Json, upgrade: Upgrade): Json => upgrade.rules?.(rules) ?? rules;

export function upgradedEntry(entry: Json, upgrade: Upgrade, firstRules?: unknown, earlier: unknown[] = []): Json {
  const upgraded = within(entry, 'content', (content) =>
    within(withRequest(content, upgrade), 'parts', (part) => within(part, 'changes', upgrade.change)),
  );
  return upgrade.entry?.(upgraded, firstRules, earlier) ?? upgraded;
}

export function upgradedDraft(draft: Json, upgrade: Upgrade): Json {
  const upgraded = withRequest(draft, upgrade);
  return upgrade.draft?.(upgraded) ?? upgraded;
}
