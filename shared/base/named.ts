import { remembered } from './remembered.ts';
import { folded } from './words.ts';

export interface Named {
  name: string;
}

/** A list that grows by one is indexed again, and most of that work is folding names that were folded before. */
const keyOf = remembered(({ name }: Named) => folded(name));

const byName = remembered((things: readonly Named[]) => new Map(things.map((thing) => [keyOf(thing), thing])));

/** Finds a name however it is typed. */
export function named<Thing extends Named>(things: readonly Thing[], name: string): Thing | undefined {
  return byName(things).get(folded(name)) as Thing | undefined;
}
