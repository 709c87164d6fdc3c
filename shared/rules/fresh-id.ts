import type { Id } from '../base/schemas.ts';
import { firstFree } from '../base/words.ts';
import { BUILT_IN, CASUALTY } from './view-types.ts';

/** Words that an expression could not use as a name, or that mean something there already. */
const RESERVED = new Set([
  ...'true false null in as break const continue else for function if import let loop package namespace'.split(' '),
  'return',
  'var',
  'void',
  'while',
  CASUALTY,
  'staked',
  ...Object.values(BUILT_IN).flatMap(Object.keys),
]);

/** An id that expressions can use. It is made once, so that renaming a thing never cuts what refers to it. */
export function freshId(label: string, taken: readonly { id: Id }[] = []): Id {
  const words =
    label
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  const cased = words.map((word, at) => word.replace(/^./, (first) => (at > 0 ? first.toUpperCase() : first)));
  const joined = cased.join('').replace(/^[A-Z](?=[a-z]{3})/, (first) => first.toLowerCase());
  const stem = joined.replace(/^(?![a-z])/i, 'x').slice(0, 40);
  const isTaken = (id: Id): boolean =>
    RESERVED.has(id) || id in Object.prototype || taken.some((other) => other.id === id);
  return firstFree(stem, (copy) => `${stem}${copy}`, isTaken);
}
