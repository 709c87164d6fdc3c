import { folded } from './words.ts';

interface Named {
  name: string;
}

const keys = new WeakMap<Named, string>();
const indexes = new WeakMap<readonly Named[], Map<string, Named>>();

/** A list that grows by one is indexed again, and most of that work is folding names that were folded before. */
function keyOf(thing: Named): string {
  const key = keys.get(thing) ?? folded(thing.name);
  keys.set(thing, key);
  return key;
}

/** Finds a name however it is typed. Lists are replaced and never altered, so each is indexed once. */
export function named<Thing extends Named>(things: readonly Thing[], name: string): Thing | undefined {
  const index = indexes.get(things) ?? new Map(things.map((thing) => [keyOf(thing), thing]));
  indexes.set(things, index);
  return index.get(folded(name)) as Thing | undefined;
}
