import { altered, type Matter } from './holders.ts';
import { holdersOf, type Overlay, type World } from './state.ts';

/** The matter with the other force under its present name. A fold runs no rules, so the label is not worked out afresh. */
export function withPresentName(world: World, matter: Matter): Matter {
  const { against, label, kind } = matter;
  const name = world.holders.get(against?.force ?? '')?.name;
  if (!against || name === undefined || name === against.name) return matter;
  const template = world.campaign.rules.matters?.find(({ id }) => id === kind)?.label ?? '';
  // The search starts after the template's own words, in case the old name is one of them.
  const at = template.includes('against') ? label.indexOf(against.name, template.indexOf('{')) : -1;
  const relabelled = at < 0 ? label : label.slice(0, at) + name + label.slice(at + against.name.length);
  return { ...matter, label: relabelled, against: { ...against, name } };
}

/** Brings every open matter up to date, after a force has been renamed. */
export function renameInMatters(world: Overlay): void {
  for (const holder of holdersOf(world)) {
    const matters = holder.matters.map((matter) => withPresentName(world, matter));
    if (matters.some((matter, index) => matter !== holder.matters[index])) world.put(altered(holder, { matters }));
  }
}
