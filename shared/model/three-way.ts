import { dequal } from 'dequal/lite';
import { isObject, type Json } from '../base/json.ts';

/** A member of a list is known by its id, and a row of a table by its totals. */
function keyOf(member: unknown): string | undefined {
  if (!isObject(member)) return undefined;
  return 'id' in member ? `id ${member['id']}` : 'from' in member ? `${member['from']} to ${member['to']}` : undefined;
}

/** An object as it is, or a list by its members' keys. Any other value can only be taken whole. */
function keyed(data: unknown): Json | undefined {
  if (!Array.isArray(data)) return isObject(data) ? data : undefined;
  const keys = data.map(keyOf);
  if (keys.includes(undefined) || new Set(keys).size < keys.length) return undefined;
  return Object.fromEntries(keys.map((key, index) => [key, data[index]]));
}

/** The keys of the side that has changed them, with any that only the other side has. */
function keysOf(base: Json, ours: Json, theirs: Json): string[] {
  const [first, second] = dequal(Object.keys(base), Object.keys(ours)) ? [theirs, ours] : [ours, theirs];
  return [...new Set([...Object.keys(first), ...Object.keys(second)])];
}

export interface Combined {
  value: unknown;
  /** Whether both changed one value in different ways. `theirs` stands there. */
  clashes: boolean;
}

/** Two versions of some JSON, with what each has changed since `base`. */
export function combined(base: unknown, ours: unknown, theirs: unknown): Combined {
  if (dequal(base, theirs)) return { value: ours, clashes: false };
  if (dequal(base, ours) || dequal(ours, theirs)) return { value: theirs, clashes: false };
  const [was, one, other] = [base, ours, theirs].map(keyed);
  // A step is of one kind, and halves of two kinds make no step.
  if (!was || !one || !other || one['do'] !== other['do']) return { value: theirs, clashes: true };
  const inner = keysOf(was, one, other).map((key) => ({ key, ...combined(was[key], one[key], other[key]) }));
  const kept = inner.filter(({ value }) => value !== undefined);
  return {
    value: Array.isArray(theirs)
      ? kept.map(({ value }) => value)
      : Object.fromEntries(kept.map(({ key, value }) => [key, value])),
    clashes: inner.some(({ clashes }) => clashes),
  };
}

/** The words and figures that two versions both have, and have differently. */
export function differingWords(one: unknown, other: unknown): [string, string][] {
  const [ours, theirs] = [one, other].map((data) => keyed(data) ?? (Array.isArray(data) ? { ...data } : undefined)) as (
    Json | undefined
  )[];
  if (ours && theirs) return Object.keys(ours).flatMap((key) => differingWords(ours[key], theirs[key]));
  const areWords = [one, other].every((value) => typeof value === 'string' || typeof value === 'number');
  return areWords && one !== other ? [[String(one), String(other)]] : [];
}
