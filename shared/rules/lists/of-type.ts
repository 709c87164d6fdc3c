import { sum } from 'd3-array';
import { dequal } from 'dequal/lite';
import type { Id, Values } from '../../base/schemas.ts';
import { fieldsFor, isTitle, storedValue } from '../../model/attributes.ts';
import type { Character, Item, Mark } from '../../model/holders.ts';
import { entriesOf, entryOf, FIXED, heldFrom } from '../../model/listed.ts';
import type { EquipmentList, ListedType } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { listOffer, type Ware } from './stalls.ts';

// What a type of the lists makes of a character, whether they join as one or are matched to it later.

export type { Ware };

const fixed = <Thing extends Ware>(item: Thing): Thing =>
  item.tags.includes(FIXED) ? item : { ...item, tags: [...item.tags, FIXED] };

export function kitOf(rules: RuleSet, { kit = [] }: ListedType): Ware[] {
  return kit.flatMap((id) => entryOf(rules.items, id) ?? []).map((entry) => fixed({ ...heldFrom(entry), cost: 0 }));
}

/** The dearest item from a list with a surcharge costs its price, and the others more. */
export function withSurcharges<Thing extends Ware>(wares: Thing[], lists: EquipmentList[]): Thing[] {
  return lists.reduce((priced, { further, items }) => {
    if (further === undefined) return priced;
    const taken = priced.filter(({ listed }) => items.some(({ item }) => item === listed));
    const others = taken.sort((a, b) => b.cost - a.cost).slice(1);
    return priced.map((ware) => (others.includes(ware) ? { ...ware, cost: ware.cost * further } : ware));
  }, wares);
}

/** The first of each thing in the kit is the free one, and whatever is on a fixed list stays with its owner too. */
function withKitFixed(items: Item[], { kit = [] }: ListedType, lists: EquipmentList[]): Item[] {
  const unclaimed = [...kit];
  const staying = lists.flatMap(({ fixed, items }) => (fixed ? items.map(({ item }) => item) : []));
  return items.map((item) => {
    const at = unclaimed.indexOf(item.listed ?? '');
    if (at < 0) return staying.includes(item.listed ?? '') ? fixed(item) : item;
    unclaimed.splice(at, 1);
    return { ...fixed(item), cost: 0 };
  });
}

/** What was typed among the equipment, but is part of the character, gets its entry and its price. */
function withInnateListed(rules: RuleSet, items: Item[], lists: EquipmentList[]): Item[] {
  const found = items.flatMap(({ id, name, listed }) => {
    const entry = listed ? undefined : sureMatch(rules.items, name);
    const offer = entry?.mark && listOffer(entry, lists);
    return offer ? { ...heldFrom(offer.item), id, cost: offer.cost } : [];
  });
  const priced = withSurcharges(found, lists);
  return items.map((item) => entryOf(priced, item.id) ?? item);
}

/** A form cannot tell a text or a number that was left at its start from one that was chosen. A tick is never asked. */
function fieldsOwed(rules: RuleSet, { fields: usual = {} }: ListedType, character: Character): Values {
  const owed = fieldsFor(rules, character).filter((field) => {
    const isLeft = field.type !== 'tick' && dequal(storedValue(character.fields, field), storedValue({}, field));
    return field.id in usual && (isLeft || !(field.id in character.fields));
  });
  return Object.fromEntries(Object.entries(usual).filter(([id]) => entryOf(owed, id)));
}

/** The base values that give these stats once some items or marks have been added to them. */
export function basesUnder(shown: Character['stats'], shifts: (Pick<Mark, 'stats'> | undefined)[]): Character['stats'] {
  const bases = Object.entries(shown).map(([id, value]) => [
    id,
    typeof value === 'number' ? value - sum(shifts, (shift) => shift?.stats?.[id]) : value,
  ]);
  return Object.fromEntries(bases);
}

/** The type supplies what the character lacks, and no stat that they have shows any differently. */
export function ofType(rules: RuleSet, type: ListedType, character: Character): Character {
  const lists = entriesOf(rules.equipmentLists, type.equipment);
  const held = withKitFixed(withInnateListed(rules, character.items, lists), type, lists);
  const markOf = ({ listed }: Item): Pick<Mark, 'stats'> | undefined => entryOf(rules.items, listed)?.mark;
  const innate = held.filter(markOf);
  return {
    ...character,
    listed: type.id,
    cost: character.cost + sum(innate, ({ cost }) => cost),
    stats: { ...type.stats, ...basesUnder(character.stats, innate.map(markOf)) },
    fields: { ...character.fields, ...fieldsOwed(rules, type, character) },
    items: held.filter((item) => !innate.includes(item)),
    marks: [
      ...character.marks,
      ...innate.map((item) => ({ id: item.id, label: item.name, listed: item.listed, ...markOf(item) })),
    ],
  };
}

/** The titles, such as the leader's, that all of these types start with. */
export function titlesDue(rules: RuleSet, character: Character, types: readonly ListedType[]): Id[] {
  const titles = types.length > 0 ? fieldsFor(rules, character).filter(isTitle) : [];
  return titles.map(({ id }) => id).filter((id) => types.every(({ fields }) => fields?.[id] === true));
}
