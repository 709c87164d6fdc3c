// An old file has not been checked yet, so whatever is of the wrong shape is passed through for the check to name.
import { isObject, type Json } from '../../base/json.ts';

/** A campaign's first rules and the entries above one of its own, as they are written. A draft has neither. */
export interface Past {
  firstRules?: unknown;
  earlier?: unknown[];
}

/**
 * One concern of the move from a format to the next. Each function reads nothing but what it is given, so every copy
 * of a campaign gets the same result, and copies that were migrated apart still merge.
 */
export interface Upgrade {
  /** A whole rule set: a rules file, or the rules that a campaign began with. */
  rules?: (rules: Json) => Json;
  /** The edits to the rules of one deed or one change. */
  ruleEdits?: (edits: Json[], past: Past) => Json[];
  entry?: (entry: Json, past: Past) => Json;
}

export const objectsIn = (data: unknown): Json[] => [data].flat().filter(isObject);

/** The objects at the end of a path of keys, any of which may hold a list. */
export const objectsAt = (data: unknown, path: string): Json[] =>
  path.split('.').reduce((found, key) => found.flatMap((one) => objectsIn(one[key])), objectsIn(data));

/** The object with each of those migrated. */
export function within(object: Json, path: string, migrate: (inner: Json) => Json): Json {
  const [key = '', ...deeper] = path.split('.');
  if (!(key in object)) return object;
  function migrated(inner: unknown): unknown {
    if (!isObject(inner)) return inner;
    return deeper.length > 0 ? within(inner, deeper.join('.'), migrate) : migrate(inner);
  }
  const value = object[key];
  return { ...object, [key]: Array.isArray(value) ? value.map(migrated) : migrated(value) };
}

export const CHANGES = 'content.parts.changes';

/** Each version of a section's rules that these edits write. */
export const writtenBy = (edits: Json[], section: string): Json[] =>
  edits.flatMap((edit) => (edit['section'] === section ? objectsIn(edit['now']) : []));

/** Each version of a section's rules that a campaign has had, oldest first. Format 1 wrote whole sections, under `rules`. */
export const versionsIn = ({ firstRules, earlier }: Past, section: string): Json[] => [
  ...objectsAt(firstRules, section),
  ...objectsAt(earlier, CHANGES).flatMap((change) => [
    ...objectsAt(change, `rules.${section}`),
    ...writtenBy(objectsAt(change, 'ruleEdits'), section),
  ]),
];

export function withEditsUpgraded(object: Json, path: string, { ruleEdits }: Upgrade, past: Past): Json {
  return within(object, path, (holder) => {
    const edits = holder['ruleEdits'];
    const isSound = Array.isArray(edits) && edits.every(isObject);
    return ruleEdits && isSound ? { ...holder, ruleEdits: ruleEdits(edits, past) } : holder;
  });
}
