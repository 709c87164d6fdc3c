import type { Id } from '../../base/schemas.ts';
import type { ListedType, Lists } from '../../model/lists.ts';
import { amended } from '../amending.ts';
import { listsOf } from './adding.ts';

const without = (ids: Id[] | undefined, id: Id): Id[] | undefined => ids?.filter((other) => other !== id);

type Tie = 'factions' | 'kit' | 'equipment' | 'skills' | 'secondarySkills';

function untied(types: ListedType[], key: Tie, id: Id): ListedType[] {
  return types.map((type) => (type[key]?.includes(id) ? { ...type, [key]: without(type[key], id) } : type));
}

const UNTIE: Record<keyof Lists, (lists: Lists, id: Id) => Partial<Lists>> = {
  // A type that was on that list alone goes with it.
  factions: ({ types }, id) => ({
    types: untied(types, 'factions', id).filter(({ factions }) => factions?.length !== 0),
  }),
  types: () => ({}),
  items: ({ types, items, equipmentLists }, id) => ({
    types: untied(types, 'kit', id),
    items: items.map((item) => (item.like === id ? amended(item, { like: undefined }) : item)),
    equipmentLists: equipmentLists.map((list) => ({ ...list, items: list.items.filter(({ item }) => item !== id) })),
  }),
  equipmentLists: ({ types }, id) => ({ types: untied(types, 'equipment', id) }),
  skillLists: ({ types }, id) => ({ types: untied(untied(types, 'skills', id), 'secondarySkills', id) }),
};

/** The lists without one entry, and without their references to it. */
export function withoutEntry(rules: Partial<Lists>, section: keyof Lists, id: Id): Lists {
  const before = listsOf(rules);
  const after = { ...before, [section]: before[section].filter((entry) => entry.id !== id) };
  return { ...after, ...UNTIE[section](after, id) };
}
