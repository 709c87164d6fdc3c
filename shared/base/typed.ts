import { MAX_NAME, MAX_NUMBER, MAX_PROSE } from './limits.ts';
import type { TypedValues, Value, Values } from './schemas.ts';

export type Reading<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

export function readNumber(typed: string, label: string, min = -MAX_NUMBER, max = MAX_NUMBER): Reading<number> {
  const text = typed.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?(\d+|\d{1,3}(,\d{3})+)$/.test(text)) return { problem: `${label} must be a whole number.` };
  const value = Number(text.replaceAll(',', '')) || 0;
  if (value < min) return { problem: `${label} cannot be below ${min}.` };
  return value > max ? { problem: `${label} cannot be above ${max}.` } : { value };
}

export function readText(typed: string, label: string, most = MAX_PROSE): Reading<string> {
  const value = typed.trim();
  return value.length > most ? { problem: `${label} can be ${most} characters at most.` } : { value };
}

export function readName(typed: string, label = 'The name'): Reading<string> {
  return typed.trim() === '' ? { problem: `${label} cannot be blank.` } : readText(typed, label, MAX_NAME);
}

/** Splits at semicolons or lines if there are any, so that names can hold commas. Otherwise at commas. */
export function splitList(typed: string): string[] {
  const parts = typed.split(/[;\n]/.test(typed) ? /[;\n]/ : /,(?![^()]{0,100}\))/);
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The text that `splitList` reads back as the same list. */
export function joinList(names: readonly string[]): string {
  return names.some((name) => name.includes(',')) ? `${names.join('; ')};` : names.join(', ');
}

/** Stored values, as a form would hold them. */
export function asTyped(values: Values): TypedValues {
  const typed = (value: Value): string | boolean => {
    if (typeof value === 'boolean') return value;
    return Array.isArray(value) ? joinList(value) : String(value);
  };
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, typed(value)]));
}
