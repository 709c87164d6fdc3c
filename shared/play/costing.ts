import { id, natural, prose, typedValues, type Id } from '../base/schemas.ts';
import { readName, readNumber, type Reading } from '../base/typed.ts';
import { z } from '../base/zod.ts';
import { sizeCounter } from '../model/attributes.ts';
import { isUntried, newForce, type Force } from '../model/holders.ts';
import { entriesOf, entryOf, marketOf } from '../model/listed.ts';
import type { ListedItem, ListedType } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forceOf, Overlay, type World } from '../model/state.ts';
import { costIn } from '../model/worth.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Charge } from '../rules/lists/money.ts';
import { kitOf, withSurcharges, type Ware } from '../rules/lists/of-type.ts';
import { listOffer, offerTo, pooledTraits, typeAsWare, wareOf, type Offer } from '../rules/lists/stalls.ts';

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

/** An item for a recruit, and the terms that it comes on. */
export interface Purchase extends Ware {
  terms?: Pick<Offer, 'stall' | 'also' | 'barred'>;
}

export interface Costing {
  type?: ListedType;
  models: number;
  /** For one model, without what was chosen for it. */
  cost: number;
  outfit: Purchase[];
  problems: string[];
}

export interface Buyer {
  evaluator: Evaluator;
  force: Force;
  /** The recruit is in the campaign already, so nothing is paid or searched for. */
  standing: boolean;
  traits: Id[];
}

/** A force that is not founded yet is priced as an empty one of its faction. */
export function buyerIn(world: World, id: Id, standing: boolean, faction?: Id): Buyer {
  const seen = new Overlay(world);
  if (!world.holders.get(id)) seen.put({ ...newForce(id, 'a new force', ''), listed: faction, seasoned: standing });
  const force = forceOf(seen, id);
  return { evaluator: new Evaluator(seen), force, standing, traits: pooledTraits(seen, force) };
}

export function recruitOffer(type: ListedType, item: ListedItem, { evaluator, force, traits }: Buyer): Offer {
  const lists = entriesOf(evaluator.rules.equipmentLists, type.equipment);
  const own = listOffer(
    item,
    lists.filter(({ fixed }) => fixed),
  );
  return own ?? offerTo({ evaluator, force: force.id, lists, traits, recruit: type.id }, item);
}

export function purchaseOf(type: ListedType, item: ListedItem, buyer: Buyer): Purchase & Pick<Offer, 'dice'> {
  const offer = recruitOffer(type, item, buyer);
  const { stall, also, rarity, dice } = offer;
  // In a new force, a weapon that is off the list breaks that limit, which is fault enough.
  const restricted = marketOf(buyer.evaluator.rules)?.restricted;
  const isOffList = isUntried(buyer.force) && item.tags?.some((tag) => restricted?.includes(tag));
  const rare = rarity > 0 && !isOffList ? `${item.name} is rare: it takes a search, or one from the stash.` : undefined;
  const barred = buyer.standing ? undefined : (offer.barred ?? rare);
  return { ...wareOf(offer), dice, terms: { stall, also, barred } };
}

export function costingOf(rules: RuleSet, recruit: Recruit, buyer: Buyer): Costing {
  const problems: string[] = [];
  const read = <T>({ value, problem }: Reading<T>, otherwise: T): T => {
    if (problem) problems.push(problem);
    return value ?? otherwise;
  };
  const priceOf = (typed: string, name: string, usual?: number): number => {
    if (typed.trim()) return read(readNumber(typed, `The price of ${name}`, 0), 0);
    return read(usual === undefined ? { problem: `Give the price of ${name}.` } : { value: usual }, 0);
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
    const { dice, ...offer } = purchaseOf(type, entry, buyer);
    const cost = priceOf(price, entry.name, dice && !buyer.standing ? undefined : offer.cost);
    if (entry.mark && !listOffer(entry, lists)) problems.push(`${entry.name} is not open to ${type.name}.`);
    return { ...offer, cost };
  }

  const outfit = [...(type ? kitOf(rules, type) : []), ...withSurcharges(recruit.items.map(outfitFor), lists)];
  const cost = priceOf(recruit.price, type?.name ?? 'the recruit', type?.cost ?? 0);
  const models = type && sizeCounter(rules, type.role) ? Math.max(1, recruit.models) : 1;
  return { type, models, cost, outfit, problems };
}

/** For one model. */
export function priceIn({ cost, outfit }: Costing, currency?: Id): number {
  const seconds = outfit.map(({ terms }) => ({ cost: terms?.also?.[currency ?? ''] ?? 0, currency }));
  return costIn([{ cost }, ...outfit, ...seconds], currency);
}

export function chargesOf({ type, models: count, cost, outfit }: Costing): Charge[] {
  if (!type) return [];
  const things: Purchase[] = [{ ...typeAsWare(type), cost }, ...outfit];
  return things.map(({ terms, ...ware }) => ({
    ware,
    stall: terms?.stall,
    also: terms?.also,
    count,
    recruit: type.id,
  }));
}
