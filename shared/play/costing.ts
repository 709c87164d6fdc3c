import { sum } from 'd3-array';
import { id, natural, prose, typedValues, type Id } from '../base/schemas.ts';
import { readName, readNumber, type Reading } from '../base/typed.ts';
import { z } from '../base/zod.ts';
import { sizeCounter } from '../model/attributes.ts';
import { entriesOf, entryOf, heldFrom, marketOf } from '../model/listed.ts';
import type { ListedItem, ListedType } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import { kitOf, withSurcharges, type Ware } from '../rules/lists/of-type.ts';
import { isUntried, listOffer, marketOffer, pooledTraits, type Offer } from '../rules/lists/prices.ts';

const MOST_ITEMS = 100;

/** An item of the lists, or one that is typed in. A blank price is the listed one. */
const choice = z.strictObject({ listed: z.optional(id), name: prose, price: prose });

/** One line of a muster. A blank name is made from the type, and a blank price is the type's. */
export const recruit = z.strictObject({
  id,
  type: id,
  name: prose,
  models: natural,
  price: prose,
  items: z.array(choice).check(z.maxLength(MOST_ITEMS)),
  /** The ids of items that come from the stash. */
  stash: z.array(id).check(z.maxLength(MOST_ITEMS)),
  /** Such as experience, in a force that is under way. A blank is the type's. */
  counters: z.optional(typedValues),
});

export type ItemChoice = z.infer<typeof choice>;
export type Recruit = z.infer<typeof recruit>;

/** An item for a recruit. A `rare` one should have been searched for. */
export type Purchase = Ware & { rare?: boolean };

export interface Costing {
  type?: ListedType;
  models: number;
  /** For one model, without what was chosen for it. */
  cost: number;
  outfit: Purchase[];
  each: number;
  total: number;
  problems: string[];
}

export interface Buyer {
  /** It has yet to fight, so it buys at its lists' prices. */
  untried: boolean;
  /** The recruit is in the campaign already, so nothing is paid or searched for. */
  standing: boolean;
  traits: Id[];
}

/** The force may not be founded yet. */
export function buyerIn(world: World, id: Id, standing: boolean): Buyer {
  const force = world.holders.get(id);
  return force?.kind === 'force'
    ? { untried: isUntried(force), standing, traits: pooledTraits(world, force) }
    : { untried: !standing, standing, traits: [] };
}

/** With no market, the lists' prices are the only ones. */
export function recruitOffer(rules: RuleSet, type: ListedType, item: ListedItem, { untried, traits }: Buyer): Offer {
  const lists = entriesOf(rules.equipmentLists, type.equipment).filter(
    ({ fixed }) => fixed || untried || !marketOf(rules),
  );
  return listOffer(item, lists) ?? marketOffer(item, traits);
}

export function termsFor(rules: RuleSet, type: ListedType, item: ListedItem, buyer: Buyer): Offer & { rare: boolean } {
  const offer = recruitOffer(rules, type, item, buyer);
  // In a new force, a weapon that is off the list breaks that limit, which is fault enough.
  const isOffList = buyer.untried && item.tags?.some((tag) => marketOf(rules)?.restricted?.includes(tag));
  return { ...offer, rare: offer.rarity > 0 && !isOffList && !buyer.standing };
}

export function costingOf(rules: RuleSet, recruit: Recruit, buyer: Buyer): Costing {
  const problems: string[] = [];
  const read = <T>({ value, problem }: Reading<T>, otherwise: T): T => {
    if (problem) problems.push(problem);
    return value ?? otherwise;
  };
  const priceOf = (typed: string, name: string, listed?: number): number => {
    if (typed.trim()) return read(readNumber(typed, `The price of ${name}`, 0), 0);
    return read(listed === undefined ? { problem: `Give the price of ${name}.` } : { value: listed }, 0);
  };
  const type = entryOf(rules.types, recruit.type);
  if (!type) problems.push('That type is no longer on the lists.');
  const lists = entriesOf(rules.equipmentLists, type?.equipment);

  function outfitFor({ listed, name: typed, price }: ItemChoice): Purchase {
    const entry = entryOf(rules.items, listed);
    if (!entry || !type) {
      const name = read(readName(typed, 'An item’s name'), '');
      return { name, tags: [], cost: priceOf(price, name, buyer.standing ? 0 : undefined) };
    }
    const { dice, rare, ...offer } = termsFor(rules, type, entry, buyer);
    const cost = priceOf(price, entry.name, dice && !buyer.standing ? undefined : offer.cost);
    if (entry.mark && !listOffer(entry, lists)) problems.push(`${entry.name} is not open to ${type.name}.`);
    return { ...heldFrom(entry), cost, rare };
  }

  const outfit = [...(type ? kitOf(rules, type) : []), ...withSurcharges(recruit.items.map(outfitFor), lists)];
  const cost = priceOf(recruit.price, type?.name ?? 'the recruit', type?.cost ?? 0);
  const models = type && sizeCounter(rules, type.role) ? Math.max(1, recruit.models) : 1;
  const each = cost + sum(outfit, (ware) => ware.cost);
  return { type, models, cost, outfit, each, total: each * models, problems };
}
