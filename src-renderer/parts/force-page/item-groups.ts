import type { ListedItem } from '../../../shared/model/lists.ts';
import { marketOf } from '../../../shared/model/listed.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import type { Offer } from '../../../shared/rules/lists/stalls.ts';

export interface ItemGroup<Thing> {
  label: string;
  things: Thing[];
}

/** Sorts things by the first of the market's kinds that their item has. The rest go under `otherwise`. */
export function byKind<Thing extends { item: ListedItem }>(
  rules: RuleSet,
  things: Thing[],
  otherwise: (thing: Thing) => string,
): ItemGroup<Thing>[] {
  const kinds = marketOf(rules)?.kinds ?? [];
  const labelOf = (thing: Thing): string =>
    kinds.find(({ id }) => thing.item.tags?.includes(id))?.label ?? otherwise(thing);
  const labels = new Set([...kinds.map(({ label }) => label), ...things.map(labelOf)]);
  const groups = [...labels].map((label) => ({ label, things: things.filter((thing) => labelOf(thing) === label) }));
  return groups.filter(({ things }) => things.length > 0);
}

/** The easiest to find come first. */
export function byRarity(offers: Offer[]): ItemGroup<Offer>[] {
  const rarities = [...new Set(offers.map(({ rarity }) => rarity))].sort((a, b) => a - b);
  return rarities.map((needed) => ({
    label: `Found on ${needed}+`,
    things: offers.filter(({ rarity }) => rarity === needed),
  }));
}
