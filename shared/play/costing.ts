import { sum } from 'd3-array';
import { id, natural, prose, type Id } from '../base/schemas.ts';
import { readName, readNumber, type Reading } from '../base/typed.ts';
import { z } from '../base/zod.ts';
import { sizeCounter } from '../model/attributes.ts';
import { entriesOf, entryOf, heldFrom, marketOf } from '../model/listed.ts';
import type { EquipmentList, ListedItem, ListedType } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { listOffer, marketOffer, type Offer } from '../rules/lists/prices.ts';
import { fixedOutfit, kitOf, type Outfit } from '../rules/steps/recruiting.ts';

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
});

export type ItemChoice = z.infer<typeof choice>;
export type Recruit = z.infer<typeof recruit>;

export interface Costing {
  type?: ListedType;
  models: number;
  /** For one model, without what was chosen for it. */
  cost: number;
  outfit: (Outfit & { rare?: boolean })[];
  each: number;
  total: number;
  problems: string[];
}

/** The dearest item from a list with a surcharge costs its price, and the others more. */
function withSurcharges(outfit: Costing['outfit'], lists: EquipmentList[]): Costing['outfit'] {
  return lists.reduce((parts, { further, items }) => {
    if (further === undefined) return parts;
    const taken = parts.filter(({ entry }) => items.some(({ item }) => item === entry?.id));
    const others = taken.sort((a, b) => b.held.cost - a.held.cost).slice(1);
    return parts.map((part) =>
      others.includes(part) ? { ...part, held: { ...part.held, cost: part.held.cost * further } } : part,
    );
  }, outfit);
}

export interface Buyer {
  /** It has yet to fight, so it buys at its lists' prices. */
  untried: boolean;
  traits: Id[];
}

/** With no market, the lists' prices are the only ones. */
export function recruitOffer(rules: RuleSet, type: ListedType, item: ListedItem, { untried, traits }: Buyer): Offer {
  const lists = entriesOf(rules.equipmentLists, type.equipment).filter(
    ({ fixed }) => fixed || untried || !marketOf(rules),
  );
  return listOffer(item, lists) ?? marketOffer(item, traits);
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
  const fixedLists = lists.filter(({ fixed }) => fixed);

  function outfitFor({ listed, name: typed, price }: ItemChoice): Costing['outfit'][number] {
    const entry = entryOf(rules.items, listed);
    if (!entry || !type) {
      const name = read(readName(typed, 'An item’s name'), '');
      return { held: { name, tags: [], cost: priceOf(price, name) } };
    }
    const offer = recruitOffer(rules, type, entry, buyer);
    const cost = priceOf(price, entry.name, offer.dice ? undefined : offer.cost);
    if (entry.mark && !listOffer(entry, lists)) problems.push(`${entry.name} is not open to ${type.name}.`);
    // In a new force, a weapon that is off the list breaks that limit, which is fault enough.
    const isOffList = buyer.untried && entry.tags?.some((tag) => marketOf(rules)?.restricted?.includes(tag));
    return listOffer(entry, fixedLists)
      ? fixedOutfit(entry, cost)
      : { entry, held: { ...heldFrom(entry), cost }, rare: offer.rarity > 0 && !isOffList };
  }

  const outfit = [...(type ? kitOf(rules, type) : []), ...withSurcharges(recruit.items.map(outfitFor), lists)];
  const cost = priceOf(recruit.price, type?.name ?? 'the recruit', type?.cost ?? 0);
  const models = type && sizeCounter(rules, type.role) ? Math.max(1, recruit.models) : 1;
  const each = cost + sum(outfit, ({ held }) => held.cost);
  return { type, models, cost, outfit, each, total: each * models, problems };
}
