import type { Id } from '../../base/schemas.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { allows, allSkills, entryOf, equipmentListsOf, marketOf, traitsOf } from '../../model/listed.ts';
import type { EquipmentList, ListedItem } from '../../model/lists.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { forceOf, livingOf, type World } from '../../model/state.ts';

/** What one of an item costs a buyer, and how hard it is to find. */
export interface Offer extends Pick<ListedItem, 'cost' | 'dice' | 'times'> {
  item: ListedItem;
  /** 0 if it needs no search. */
  rarity: number;
}

/** Until its first battle a force buys from its equipment lists, at their prices and with no search. */
export const isUntried = ({ record, seasoned }: Force): boolean =>
  !seasoned && record.win + record.draw + record.loss === 0;

export function rarityOf({ rarity = 0, rarityFor = {} }: ListedItem, traits: readonly Id[]): number {
  const own = Object.entries(rarityFor).flatMap(([trait, rarity]) => (traits.includes(trait) ? rarity : []));
  return own.length > 0 ? Math.min(...own) : rarity;
}

/** The force's traits and those of all its members: any of them can do its shopping. */
export function pooledTraits(world: World, force: Force): Id[] {
  return [...new Set([force, ...livingOf(world, force)].flatMap((holder) => traitsOf(world, holder)))];
}

export function marketOffer(item: ListedItem, traits: readonly Id[]): Offer {
  return { item, cost: item.cost, dice: item.dice, times: item.times, rarity: rarityOf(item, traits) };
}

export function listOffer(item: ListedItem, lists: EquipmentList[]): Offer | undefined {
  const line = lists.flatMap(({ items }) => items).find((line) => line.item === item.id);
  return line && { item, cost: line.cost ?? item.cost, rarity: 0 };
}

const forceFor = (world: World, buyer: Character | Force): Force =>
  buyer.kind === 'force' ? buyer : forceOf(world, buyer.force);

/** Prices items for a character, or for a force's stash. */
export function pricesFor(world: World, buyer: Character | Force): (item: ListedItem) => Offer {
  const force = forceFor(world, buyer);
  const traits = pooledTraits(world, force);
  const users = buyer.kind === 'force' ? livingOf(world, force) : [buyer];
  const lists = isUntried(force)
    ? users.flatMap((user) => equipmentListsOf(world, user)).filter(({ fixed }) => !fixed)
    : [];
  return (item) => listOffer(item, lists) ?? marketOffer(item, traits);
}

/** Tells why a character may not have an item, if there is a reason. A stash can hold what any member could. */
export function objectionsFor(world: World, owner: Character | Force): (item: ListedItem) => string | undefined {
  const { rules } = world.campaign;
  const traits = traitsOf(world, owner);
  if (owner.kind === 'force') {
    const pooled = pooledTraits(world, owner);
    return ({ name, only, except }) =>
      !owner.listed || (allows({ only }, pooled) && allows({ except }, traits))
        ? undefined
        : `${name} is not for ${owner.name}.`;
  }
  const type = entryOf(rules.types, owner.listed);
  const listed = new Set(equipmentListsOf(world, owner).flatMap(({ items }) => items.map(({ item }) => item)));
  const opened = allSkills(rules).flatMap(({ id, opens = [] }) => (traits.includes(id) ? opens : []));
  const restricted = marketOf(rules)?.restricted ?? [];
  return (item) => {
    const { id, name, like = id, tags = [] } = item;
    if (!type || type.kit?.includes(id)) return undefined;
    if (!allows(item, traits)) return `${name} is not for ${owner.name}.`;
    const needsList = tags.some((tag) => restricted.includes(tag)) && !tags.some((tag) => opened.includes(tag));
    return needsList && !listed.has(id) && !listed.has(like)
      ? `${name} is not on the equipment list of ${owner.name}.`
      : undefined;
  };
}

/** The sale price of one, if its price is known. The dice in a listed price do not count. */
export function resaleOf(rules: RuleSet, held: Item): number | undefined {
  const entry = entryOf(rules.items, held.listed);
  if (entry?.treasure) return held.cost;
  const price = entry?.cost ?? held.cost;
  return price > 0 ? Math.floor((price * (marketOf(rules)?.resale ?? 0)) / 100) : undefined;
}

/** "35 + 3D6", or "100 + D6×10". */
export function priceText({ cost, dice, times }: Pick<Offer, 'cost' | 'dice' | 'times'>): string {
  return dice ? `${cost} + ${dice}${times ? `×${times}` : ''}` : `${cost}`;
}

export function moneyText(rules: RuleSet, amount: number): string {
  return [String(amount).replace('-', '−'), marketOf(rules)?.unit].filter(Boolean).join(' ');
}
