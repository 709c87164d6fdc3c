import { greatest, min, sum } from 'd3-array';
import { added, hasCosts, times } from '../costs.ts';
import { ruleNames, type Definition } from '../glossary.ts';
import { closest, isNamesake } from '../names.ts';
import { untagged } from '../plain-text.ts';
import type { Entry } from './entries.ts';
import type { CatalogueType } from './list.ts';
import { optionsAmong } from './options.ts';
import { isMember, picksOf, smallest, type Taken } from './smallest.ts';

export interface Found extends CatalogueType {
  /** How many there may be depends on what else is in the force. */
  limitVaries: boolean;
  paysForKit: boolean;
  /** Of its rules, and of all that it can take. */
  definitions: Definition[];
}

/** A group is limited by its models, and a squad by whichever of its members runs out first. */
function limitsOf(unit: Entry, members: Taken[], isGroup: boolean): Entry['inForce'] {
  if (isGroup) return (members[0]?.entry ?? unit).inForce;
  const squads = members.map(({ entry, count }) => Math.floor((entry.inForce.max ?? NaN) / count));
  return { ...unit.inForce, max: min([unit.inForce.max, ...squads], (most) => most) };
}

/** Without any `members`, the entry is a model itself. `passed` are the entries under it that are no equipment. */
function typeOf(unit: Entry, members: Taken[] = [], sizes: Taken[] = [], passed = new Set<Entry>()): Found[] {
  const commonest = greatest(members, ({ count }) => count);
  const main = commonest?.entry ?? unit;
  const line = closest(main.lines.length > 0 ? main.lines : unit.lines, main);
  if (!line) return [];
  const isGroup = members.length === 1 && unit.cost === 0 && sizes.length === 0 && commonest?.most !== 1;
  const models = isGroup
    ? 1
    : Math.max(
        1,
        sum(members, ({ count }) => count),
      );
  const parts = [unit, ...members.map(({ entry }) => entry)];
  const optionsOf = (entries: Entry[]): ReturnType<typeof optionsAmong> =>
    optionsAmong(
      entries.flatMap((entry) => entry.children()),
      passed,
    );
  const { items, skills, titles, experience, definitions, ...options } = optionsOf(parts);
  const paid = [
    { entry: unit, count: 1 },
    ...sizes,
    ...members.map((each) => (isGroup ? { ...each, count: 1 } : each)),
  ];
  const kitCost =
    options.kitCost + (isGroup ? 0 : sum(members, ({ entry, count }) => (count - 1) * optionsOf([entry]).kitCost));
  const otherCosts = added(paid.map(({ entry, count }) => times(entry.otherCosts, count)));
  const own = parts.flatMap((entry) => entry.definitions());
  const limits = limitsOf(unit, members, isGroup);
  return [
    {
      id: unit.id,
      name: untagged(unit.name),
      role: unit.role,
      cost: sum(paid, ({ entry, count }) => entry.cost * count) + kitCost,
      ...(hasCosts(otherCosts) && { otherCosts }),
      models,
      min: limits.min || undefined,
      max: limits.max,
      limitVaries: limits.varies ?? false,
      paysForKit: kitCost > 0,
      isGroup,
      groupMax: isGroup ? commonest?.most : undefined,
      experience,
      stats: line.stats,
      items,
      // Many types have a list called “Special”, each its own.
      skills: skills.map((list) => (/^special$/i.test(list.name) ? { ...list, name: untagged(unit.name) } : list)),
      race: unit.race ?? main.race,
      keywords: [...new Set(parts.flatMap(({ keywords }) => keywords))],
      traits: [...titles, ...ruleNames(own)],
      definitions: [...own, ...definitions],
      squad: models > 1 ? members.map(({ entry, count }) => `${count} ${entry.name}`).join(', ') : undefined,
    },
  ];
}

/** The types that one entry of a list gives: a model, a group of like models, a whole squad, or a choice of those. */
export function typesIn(entry: Entry): Found[] {
  const { members, sizes } = smallest(entry);
  // A hero's steed or attendant has a stat line of its own, and does not make the hero a squad.
  const isAttendant = ({ entry: { lines } }: Taken): boolean =>
    lines.length > 0 && !lines.some((line) => entry.lines.some((own) => isNamesake(own, line)));
  if (entry.lines.length > 0 && members.every(isAttendant)) return typeOf(entry);
  const models = picksOf(entry).filter((pick) => isMember(pick, entry));
  const [first, second] = members;
  const isChoice =
    entry.lines.length + sizes.length === 0 &&
    !second &&
    first?.count === 1 &&
    !first.entry.inParent.min &&
    models.length > 1;
  if (first && !isChoice) {
    const otherSizes =
      sizes.length > 0 ? picksOf(entry).filter((pick) => smallest(entry, pick).members.length > 0) : [];
    return typeOf(entry, members, sizes, new Set([...models, ...otherSizes]));
  }
  return models.flatMap((model) => typesIn({ ...model, cost: model.cost + entry.cost }));
}
