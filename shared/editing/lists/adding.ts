import { refuse } from '../../base/refusal.ts';
import type { Id } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { entryOf } from '../../model/listed.ts';
import type { ListedItem, ListedType, Lists } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';

export function listsOf(rules: Partial<Lists>): Lists {
  const { factions = [], types = [], items = [], equipmentLists = [], skillLists = [] } = rules;
  return { factions, types, items, equipmentLists, skillLists };
}

/** An entry with a known id takes that one's place. The others go at the end. */
function merged<Entry extends { id: Id }>(known: Entry[], added: Entry[]): Entry[] {
  return [...known.map((entry) => entryOf(added, entry.id) ?? entry), ...added.filter(({ id }) => !entryOf(known, id))];
}

function checkFit(rules: RuleSet, { name, role, stats }: ListedType): void {
  if (!entryOf(rules.roles, role)) refuse(`${name} has the role "${role}", which ${rules.name} does not have.`);
  const stray = Object.keys(stats).find((stat) => !entryOf(rules.stats, stat));
  if (stray) refuse(`${name} has the stat "${stray}", which ${rules.name} does not have.`);
}

/** An item that the rules keep for some is open to each new type whose own lists offer it. */
function openedTo(item: ListedItem, newTypes: ListedType[], lists: Lists['equipmentLists']): ListedItem {
  if (!item.only) return item;
  const offering = lists.filter(({ items }) => items.some((offer) => offer.item === item.id));
  const users = newTypes.filter(({ equipment = [] }) => offering.some(({ id }) => equipment.includes(id)));
  return { ...item, only: [...new Set([...item.only, ...users.map(({ id }) => id)])] };
}

/**
 * The rules with more lists in them. An item or a skill list that the rules have under the same name is shared, so
 * the market has one sword. The new equipment lists keep their own prices for it, and it gains a profile if it had none.
 */
export function withLists(rules: RuleSet, added: Lists): RuleSet {
  for (const type of added.types) checkFit(rules, type);
  const known = listsOf(rules);
  const twinOf = (item?: ListedItem): ListedItem | undefined =>
    item && !entryOf(known.items, item.id) ? sureMatch(known.items, item.name) : undefined;
  const itemId = (id: Id): Id => twinOf(entryOf(added.items, id))?.id ?? id;
  const items = added.items.map((item) => {
    const twin = twinOf(item);
    if (twin) return item.profile && !twin.profile ? { ...twin, profile: item.profile } : twin;
    return item.like ? { ...item, like: itemId(item.like) } : item;
  });
  const equipmentLists = added.equipmentLists.map((list) => ({
    ...list,
    items: list.items.map((offer) => {
      const own = entryOf(added.items, offer.item);
      const twin = twinOf(own);
      return twin ? { item: twin.id, cost: offer.cost ?? own?.cost } : offer;
    }),
  }));
  const listId = (id: Id): Id => {
    const name = entryOf(known.skillLists, id) ? undefined : entryOf(added.skillLists, id)?.name;
    return known.skillLists.find((list) => name !== undefined && sameName(list.name, name))?.id ?? id;
  };
  const types = added.types.map((type) => ({
    ...type,
    ...(type.factions && {
      factions: [...new Set([...(entryOf(known.types, type.id)?.factions ?? []), ...type.factions])],
    }),
    ...(type.kit && { kit: type.kit.map(itemId) }),
    ...(type.skills && { skills: type.skills.map(listId) }),
    ...(type.secondarySkills && { secondarySkills: type.secondarySkills.map(listId) }),
  }));
  const newTypes = types.filter(({ id }) => !entryOf(known.types, id));
  return {
    ...rules,
    factions: merged(known.factions, added.factions),
    types: merged(known.types, types),
    items: merged(known.items, items).map((item) =>
      entryOf(known.items, item.id) ? openedTo(item, newTypes, equipmentLists) : item,
    ),
    equipmentLists: merged(known.equipmentLists, equipmentLists),
    skillLists: merged(
      known.skillLists,
      added.skillLists.filter(({ id }) => listId(id) === id),
    ),
  };
}
