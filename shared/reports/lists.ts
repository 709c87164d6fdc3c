import { allows, entriesOf, entryOf, linesOn, typesFor } from '../model/listed.ts';
import type { ListedType } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';

type ListRules = Pick<RuleSet, 'types' | 'items' | 'equipmentLists' | 'factions'>;

/** `max` is null for any number. `items` are what it may start with, for the main currency, after its kit at no cost. */
function printedType(rules: ListRules, type: ListedType): object {
  const { name, role, cost, max = null, experience = 0 } = type;
  const kit = (type.kit ?? []).map((item) => ({ item, cost: 0 }));
  const traits = [role, type.id, ...(type.tags ?? []), ...(type.factions ?? [])];
  const lines = linesOn(entriesOf(rules.equipmentLists, type.equipment));
  const offers = lines.filter((line) => !line.currency && allows(line, traits));
  const items = [...kit, ...offers].flatMap(({ item: id, cost }) => {
    const item = entryOf(rules.items, id);
    return item ? [{ name: item.name, cost: cost ?? item.cost }] : [];
  });
  const stats = Object.fromEntries(Object.entries(type.stats).map(([id, value]) => [id, String(value)]));
  return { name, role, cost, max, experience, stats, items };
}

/** Each faction's list, as the command line prints it. */
export function printedLists(rules: ListRules): object[] {
  return (rules.factions ?? []).map((faction) => ({
    name: faction.name,
    types: typesFor(rules, faction).map((type) => printedType(rules, type)),
  }));
}
