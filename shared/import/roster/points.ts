import { sum } from 'd3-array';
import type { ImportedCharacter } from './roster.ts';

/** Rounds the shares of a unit's price to hundredths that still add up to it: those that lose most are rounded up. */
export function withRoundedPoints(characters: ImportedCharacter[]): ImportedCharacter[] {
  const shares = characters.map((character) => {
    const hundredths = Math.floor(character.points * 100);
    return { character, hundredths, lost: character.points * 100 - hundredths };
  });
  const spare = Math.round(sum(shares, ({ lost }) => lost));
  const raised = new Set(shares.toSorted((a, b) => b.lost - a.lost).slice(0, spare));
  return shares.map((share) => ({ ...share.character, points: (share.hundredths + Number(raised.has(share))) / 100 }));
}
