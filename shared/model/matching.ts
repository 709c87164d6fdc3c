import { remembered } from '../base/remembered.ts';

interface Entry {
  name: string;
  aliases?: string[];
}

const LIKELY = 0.5;
const MOST_CANDIDATES = 5;

/** "Rope & hook", "rope and hooks" and "Rope-and-Hook" are one name. */
function keyOf(name: string): string {
  const letters = name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
  return letters.replace(/men$/, 'man').replace(/(?<=[^s])s$/, '');
}

/** A singular and its plural have one stem, however the ending changes: knives, glaives, torches, trophies. */
const stemOf = (key: string): string =>
  key
    .replace(/(?<=.)e$/, '')
    .replace(/(v|ff)$/, 'f')
    .replace(/i$/, 'y');

const keysOf = ({ name, aliases = [] }: Entry): string[] => [name, ...aliases].map(keyOf);

const byKey = remembered((entries: readonly Entry[]) => {
  const index = new Map<string, Entry[]>();
  for (const entry of entries)
    for (const key of new Set(keysOf(entry).map(stemOf))) index.set(key, [...(index.get(key) ?? []), entry]);
  return index;
});

/** The entries that have this name or alias, whatever its case, punctuation or number. */
export function allMatches<Thing extends Entry>(entries: readonly Thing[] = [], typed: string): readonly Thing[] {
  const key = stemOf(keyOf(typed));
  return ((key && byKey(entries).get(key)) || []) as Thing[];
}

/** The entry of that name, if there is only one. */
export function sureMatch<Thing extends Entry>(entries: readonly Thing[] = [], typed: string): Thing | undefined {
  const found = allMatches(entries, typed);
  return found.length === 1 ? found[0] : undefined;
}

const pairsOf = (key: string): string[] => [...key.slice(1)].map((_, at) => key.slice(at, at + 2));

/** The share of letter pairs that two names have in common. One that holds the other is always likely. */
function likeness(a: string, b: string): number {
  const ours = new Set(pairsOf(a));
  const theirs = new Set(pairsOf(b));
  const share = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size || 1);
  const contained = Math.min(a.length, b.length) > 2 && (a.includes(b) || b.includes(a));
  return contained ? Math.max(share, LIKELY) : share;
}

/** The entries that a typed name might mean, likeliest first. */
export function likelyMatches<Thing extends Entry>(entries: readonly Thing[] = [], typed: string): Thing[] {
  const key = keyOf(typed);
  return entries
    .map((entry) => ({ entry, score: Math.max(...keysOf(entry).map((other) => likeness(key, other))) }))
    .filter(({ score }) => score >= LIKELY)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ entry }) => entry);
}
