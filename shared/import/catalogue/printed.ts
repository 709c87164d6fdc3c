import { bareName, knownStat } from '../stats.ts';
import type { CatalogueList, CatalogueType } from './list.ts';

/** "Heroes" is "hero", and "Hired Swords" is "hired-sword", as built-in rules write them. */
function roleOf({ role }: CatalogueType): string {
  return role
    .toLowerCase()
    .replace(/men$/, 'man')
    .replace(/(?<=o)es$|(?<!s)s$/, '')
    .replaceAll(' ', '-');
}

/** "LD" is "Ld". Any other spelling stays. */
function usualCase(label: string): string {
  const usual = knownStat(label);
  return usual && bareName(usual) === bareName(label) ? usual : label;
}

/** A catalogue's list, as the command line prints it. */
export function printedCatalogue({ name, types, problems }: CatalogueList): object {
  const printed = types.map((type) => ({
    name: type.name,
    role: roleOf(type),
    cost: type.cost,
    ...(type.otherCosts && { otherCosts: type.otherCosts }),
    ...(type.models > 1 && { models: type.models }),
    max: type.max ?? null,
    experience: type.experience ?? 0,
    stats: Object.fromEntries(Object.entries(type.stats).map(([label, value]) => [usualCase(label), value])),
    items: type.items.map(({ name, cost, isKit }) => ({ name, cost: isKit ? 0 : cost })),
    skills: type.skills.map(({ name }) => name),
    keywords: type.keywords,
  }));
  return { name, types: printed, problems };
}
