import type { Id, Value } from '../../base/schemas.ts';
import { valueText } from '../../model/attributes.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { entriesOf, equipmentListsOf, heldFrom, linesOn, marketOf, traitsOf } from '../../model/listed.ts';
import type { EquipmentList, ListedItem, ListedType } from '../../model/lists.ts';
import type { Stall } from '../../model/market.ts';
import { fillTemplate } from '../../model/notation.ts';
import { forceOf, livingOf, type World } from '../../model/state.ts';
import { withBinding } from '../bindings.ts';
import { Evaluator } from '../evaluator.ts';
import { itemView } from '../functions.ts';

export type Ware = Omit<Item, 'id'>;

/** What one of an item costs a buyer, and how hard it is to come by. */
export interface Offer extends Pick<ListedItem, 'cost' | 'currency' | 'also' | 'dice' | 'times'> {
  item: ListedItem;
  /** 0 if it needs no search. */
  rarity: number;
  stall?: Stall;
  /** The rule that buying it would break. */
  barred?: string;
}

/** Whoever is asking for prices. */
export interface Shopper {
  evaluator: Evaluator;
  force: Id;
  lists: EquipmentList[];
  /** Those of the force and all its members: any of them can do its shopping. */
  traits: Id[];
  /** The type of the newcomer whom it is for. */
  recruit?: Id;
}

/** What the market's expressions are asked about. */
export interface Deal {
  ware: Ware;
  stall?: Stall;
  recruit?: Id;
}

const USUAL_STALLS: Stall[] = [
  { id: 'lists', name: 'Lists', from: 'lists' },
  { id: 'items', name: 'Items', from: 'items' },
];

export function dealValue(evaluator: Evaluator, force: Id, { ware, stall, recruit }: Deal, source: string): unknown {
  const given = Object.entries({ item: itemView(undefined, ware, ware.name), stall: stall?.id, recruit });
  const names = given.reduce(
    (outer, [name, value]) => withBinding(outer, name, value ?? ''),
    evaluator.namesFor(force),
  );
  return evaluator.evaluate(source, names);
}

/** A recruit is bought as an item is, and is known by their type, role and tags. */
export function typeAsWare({ id, name, role, tags = [], cost }: ListedType): Ware {
  return { name, listed: id, tags: [role, ...tags], cost };
}

export function wareOf({ item, cost, currency }: Pick<Offer, 'item' | 'cost' | 'currency'>): Ware {
  return heldFrom({ ...item, cost, currency });
}

export function pooledTraits(world: World, force: Force): Id[] {
  return [...new Set([force, ...livingOf(world, force)].flatMap((holder) => traitsOf(world, holder)))];
}

/** A stash can have what is on any member's lists. */
export function listsOf(world: World, holder: Character | Force): EquipmentList[] {
  const users = holder.kind === 'force' ? livingOf(world, holder) : [holder];
  return [...new Set(users.flatMap((user) => equipmentListsOf(world, user)))];
}

export function shopperOf(evaluator: Evaluator, buyer: Character | Force): Shopper {
  const { world } = evaluator;
  const force = buyer.kind === 'force' ? buyer : forceOf(world, buyer.force);
  const lists = listsOf(world, buyer).filter(({ fixed }) => !fixed);
  return { evaluator, force: force.id, lists, traits: pooledTraits(world, force) };
}

export function rarityOf({ rarity = 0, rarityFor = {} }: ListedItem, traits: readonly Id[]): number {
  const own = Object.entries(rarityFor).flatMap(([trait, rarity]) => (traits.includes(trait) ? rarity : []));
  return own.length > 0 ? Math.min(...own) : rarity;
}

function ownOffer(item: ListedItem, traits: readonly Id[]): Offer {
  const { cost, currency, also, dice, times } = item;
  return { item, cost, currency, also, dice, times, rarity: rarityOf(item, traits) };
}

export function listOffer(item: ListedItem, lists: EquipmentList[]): Offer | undefined {
  const line = linesOn(lists).find((line) => line.item === item.id);
  const { cost = item.cost, currency } = line?.cost === undefined ? item : line;
  return line && { item, cost, currency, rarity: 0 };
}

function offerAt(stall: Stall, { evaluator, force, lists, traits, recruit }: Shopper, item: ListedItem): Offer[] {
  const own = stall.lists ? entriesOf(evaluator.rules.equipmentLists, stall.lists) : lists;
  const offer = stall.from === 'lists' ? listOffer(item, own) : ownOffer(item, traits);
  if (!offer) return [];
  const value = (source: string): unknown =>
    dealValue(evaluator, force, { ware: wareOf(offer), stall, recruit }, source);
  const { sells, when, price, rule } = stall;
  if (sells && value(sells) !== true) return [];
  const why = (): string =>
    rule ? fillTemplate(rule, (source) => valueText(value(source) as Value)) : `${stall.name} is not open.`;
  const barred = when && value(when) !== true ? why() : undefined;
  return [{ ...offer, cost: price ? Math.max(0, Number(value(price))) : offer.cost, stall, barred }];
}

/** From the first stall that has the item and is open, or else on the terms that the organiser would have to allow. */
export function offerTo(shopper: Shopper, item: ListedItem): Offer {
  const { evaluator, force, traits } = shopper;
  const offers = (marketOf(evaluator.rules)?.stalls ?? USUAL_STALLS).flatMap((stall) => offerAt(stall, shopper, item));
  const unsold = (): Offer => ({
    ...ownOffer(item, traits),
    barred: `${item.name} is not on sale to ${evaluator.holder(force).name}.`,
  });
  return offers.find(({ barred }) => !barred) ?? offers[0] ?? unsold();
}

/** Prices items for a character, or for a force's stash. */
export function pricesFor(world: World, buyer: Character | Force): (item: ListedItem) => Offer {
  const shopper = shopperOf(new Evaluator(world), buyer);
  return (item) => offerTo(shopper, item);
}
