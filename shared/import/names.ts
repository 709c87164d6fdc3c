import type { Named } from '../base/named.ts';
import { likelyMatches, sureMatch } from '../model/matching.ts';

/** In an army builder's names, brackets hold equipment or damage levels, not identity. */
const plain = ({ name }: Named): string => name.slice(0, 100).split(/(?<=.)[([]/, 1)[0] ?? '';
const wordsOf = (thing: Named): string[] => [...new Set(plain(thing).match(/\p{L}{2,}/gu))];

export const isNamesake = (a: Named, b: Named): boolean => sureMatch([{ name: plain(a) }], plain(b)) !== undefined;

/** As "Hunting Wolf" and "Wolves" do, and "Sword" and "Swordsmen" do not. */
export function shareAWord(a: Named, b: Named): boolean {
  const ours = wordsOf(a).map((name) => ({ name }));
  return wordsOf(b).some((word) => sureMatch(ours, word));
}

export function isAkin(a: Named, b: Named): boolean {
  return shareAWord(a, b) || likelyMatches([{ name: plain(a) }], plain(b)).length > 0;
}

/** The one whose name is most like that of `wanted`, or else the first. */
export function closest<Thing extends Named>(things: Thing[], wanted: Named): Thing | undefined {
  const same = things.find(({ name }) => name === wanted.name);
  const named = things.map((thing) => ({ thing, name: plain(thing) }));
  const likeliest = (): Thing | undefined => likelyMatches(named, plain(wanted))[0]?.thing;
  return same ?? likeliest() ?? things.find((thing) => shareAWord(thing, wanted)) ?? things[0];
}
