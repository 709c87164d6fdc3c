import { dequal } from 'dequal/lite';
import { fillTemplate } from '../model/notation.ts';
import type { Step } from '../model/step.ts';
import { sourceOf, syntaxOf } from '../rules/syntax.ts';
import { linearOf } from './quantity.ts';

const EXPRESSIONS = new Set(['test', 'where', 'of', 'who', 'which', 'item', 'to', 'by', 'count', 'times', 'total']);

/** What a field means when it is left out. */
const DEFAULTS: Record<string, unknown> = { how: 'ask', steps: [], else: [] };

function meaningOf(source: string | number): unknown {
  const syntax = syntaxOf(String(source));
  return syntax ? (linearOf(syntax) ?? sourceOf(syntax)) : source;
}

const isScalar = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function alike(a: unknown, b: unknown, field = ''): boolean {
  if (a === b) return true;
  if (isScalar(a) && isScalar(b)) {
    if (EXPRESSIONS.has(field)) return dequal(meaningOf(a), meaningOf(b));
    const filled = (text: unknown): string =>
      fillTemplate(String(text), (source) => `{${JSON.stringify(meaningOf(source))}}`);
    return filled(a) === filled(b);
  }
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => alike(a[key] ?? DEFAULTS[key], b[key] ?? DEFAULTS[key], key));
}

/** Whether two lists of steps say the same, however their expressions are spaced, quoted and bracketed. */
export const sameSteps = (a: readonly Step[], b: readonly Step[]): boolean => alike(a, b);
