import { group } from 'd3-array';
import type { Id } from '../../base/schemas.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { allows, allSkills, entryOf, linesOn, marketOf, traitsOf } from '../../model/listed.ts';
import type { ListedItem } from '../../model/lists.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { World } from '../../model/state.ts';
import { sumsText } from '../../model/worth.ts';
import type { Evaluator } from '../evaluator.ts';
import { dealValue, listsOf, pooledTraits, type Offer } from './stalls.ts';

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
  const lines = group(linesOn(listsOf(world, owner)), ({ item }) => item);
  const opened = allSkills(rules).flatMap(({ id, opens = [] }) => (traits.includes(id) ? opens : []));
  const restricted = marketOf(rules)?.restricted ?? [];
  return (item) => {
    const { id, name, like = id, tags = [] } = item;
    if (!type || type.kit?.includes(id)) return undefined;
    if (!allows(item, traits) || lines.get(id)?.every((line) => !allows(line, traits)))
      return `${name} is not for ${owner.name}.`;
    const needsList = tags.some((tag) => restricted.includes(tag)) && !tags.some((tag) => opened.includes(tag));
    return needsList && !lines.has(id) && !lines.has(like)
      ? `${name} is not on the equipment list of ${owner.name}.`
      : undefined;
  };
}

/** The sale price of one, in its own currency, if its price is known. The dice in a listed price do not count. */
export function resaleOf(evaluator: Evaluator, owner: Id, held: Item): number | undefined {
  const { rules } = evaluator;
  const { resale = 0 } = marketOf(rules) ?? {};
  const entry = entryOf(rules.items, held.listed);
  if (entry?.treasure) return held.cost;
  const price = typeof resale === 'number' ? (entry?.cost ?? held.cost) : held.cost;
  if (price <= 0) return undefined;
  if (typeof resale === 'number') return Math.floor((price * resale) / 100);
  return Math.max(0, Number(dealValue(evaluator, evaluator.ownersOf(owner).force ?? owner, { ware: held }, resale)));
}

/** "35 + 3D6", or "100 + D6×10". */
export function priceText({ cost, dice, times }: Pick<Offer, 'cost' | 'dice' | 'times'>): string {
  return dice ? `${cost} + ${dice}${times ? `×${times}` : ''}` : `${cost}`;
}

/** The price with its currencies: "2 g", or "40 + 2 TP". */
export function offerText(rules: RuleSet, offer: Omit<Offer, 'item' | 'rarity'>): string {
  const { cost, currency, also = {}, dice } = offer;
  const amountIn = (wanted?: Id): number => (wanted === currency ? cost : 0) + (also[wanted ?? ''] ?? 0);
  return sumsText(rules, amountIn).replace(`${cost}`, dice ? priceText(offer) : `${cost}`);
}
