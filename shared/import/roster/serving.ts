import { folded } from '../../base/words.ts';
import type { ImportedCharacter } from './roster.ts';

/** Several models of a role that is not a group come as that many characters, with numbers. */
export const numbered = (name: string, copy: number): string => `${name} ${copy + 1}`;

/**
 * For each character of a file, how many of its models are on the roster already. `namesIn` gives the names on the
 * roster that it would join, and each of those answers for one character only.
 */
export function servingAlready(characters: ImportedCharacter[], namesIn: (force: string) => string[]): number[] {
  const rosters = new Map<string, string[]>();
  return characters.map(({ name, count, force = '' }) => {
    const unclaimed = rosters.get(force) ?? namesIn(force).map(folded);
    rosters.set(force, unclaimed);
    const claim = (wanted: string): boolean => {
      const at = unclaimed.indexOf(folded(wanted));
      return at >= 0 && unclaimed.splice(at, 1).length > 0;
    };
    if (claim(name)) return count;
    let serving = 0;
    while (serving < count && claim(numbered(name, serving))) serving++;
    return serving;
  });
}
