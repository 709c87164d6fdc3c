import { allows, entriesOf, entryOf, typesFor } from '../model/listed.ts';
import type { Faction, ListedType } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';

interface Priced {
  name: string;
  cost: number;
}

interface PrintedType extends Priced {
  role: string;
  /** Null for any number. */
  max: number | null;
  experience: number;
  stats: Record<string, string>;
  /** What it may start with, for the main currency. Its kit comes first, at no cost. */
  items: Priced[];
}

/** One faction's list, as the command line prints it. */
export interface PrintedList {
  name: string;
  types: PrintedType[];
}

type ListRules = Pick<RuleSet, 'types' | 'items' | 'equipmentLists' | 'factions'>;

function printedType(rules: ListRules, type: ListedType): PrintedType {
  const { name, role, cost, max = null, experience = 0 } = type;
  const kit = (type.kit ?? []).map((item) => ({ item, cost: 0 }));
  const traits = [role, type.id, ...(type.tags ?? []), ...(type.factions ?? [])];
  const offers = entriesOf(rules.equipmentLists, type.equipment)
    .flatMap(({ items }) => items)
    .filter((line) => !line.currency && allows(line, traits));
  const items = [...kit, ...offers].flatMap(({ item: id, cost }) => {
    const item = entryOf(rules.items, id);
    return item ? [{ name: item.name, cost: cost ?? item.cost }] : [];
  });
  const stats = Object.fromEntries(Object.entries(type.stats).map(([id, value]) => [id, String(value)]));
  return { name, role, cost, max, experience, stats, items };
}

export function printedLists(rules: ListRules): PrintedList[] {
  const printed = (faction: Faction): PrintedList => ({
    name: faction.name,
    types: typesFor(rules, faction).map((type) => printedType(rules, type)),
  });
  return (rules.factions ?? []).map(printed);
}
