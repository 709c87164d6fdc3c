import type { Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';

// Short ways to say what several pages of this game say.

export const BOOKS = { tyrannic: 'Tyrannic War', pariah: 'Pariah Nexus', nachmund: 'Nachmund Gauntlet' };
export type Book = keyof typeof BOOKS;

export const inBook = (book: Book): string => `settings.book == '${book}'`;

export const ofBooks = (...options: Book[]): Table['onlyWith'] => ({ setting: 'book', options });

/** The unit has this keyword. */
export const is = (keyword: string, unit = 'self'): string => `hasKeyword(${unit}, '${keyword}')`;

export const allOf = (...conditions: (string | false | undefined)[]): string => conditions.filter(Boolean).join(' && ');

/** "Hunter’s Celerity" is `huntersCelerity`. */
export function idOf(name: string): string {
  const [first = '', ...rest] = name
    .normalize('NFD')
    .replace(/[^\w -]/g, '')
    .split(/[ -]/);
  return first.toLowerCase() + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** A count that can be left blank. */
export const countOf = (bind: string, label: string, min?: number): Step => ({
  do: 'ask',
  type: 'number',
  bind,
  label,
  default: '0',
  ...(min !== undefined && { min }),
});

/** The player picks one of the unit's marks of a kind, and it is gone. */
export const losesOne = (kind: 'honour' | 'scar', label: string): Step => ({
  do: 'pick',
  from: 'marks',
  as: kind,
  where: `${kind}.is('${kind}')`,
  label,
  steps: [{ do: 'unmark', which: kind }],
});
