import { greatest, sum } from 'd3-array';
import { closest, isNamesake } from '../names.ts';
import { untagged } from '../plain-text.ts';
import type { Entry } from './entries.ts';
import type { CatalogueType } from './list.ts';
import { optionsAmong } from './options.ts';

export interface Found extends CatalogueType {
  /** How many there may be depends on what else is in the force. */
  limitVaries: boolean;
  paysForKit: boolean;
}

const least = ({ inParent }: Entry): number => inParent.min ?? 0;

/** The entries under one, looking through the headings that group them. */
function picksOf(entry: Entry): Entry[] {
  return entry.children().flatMap((child) => (child.kind === 'group' ? picksOf(child) : child));
}

/** Data authors file models as upgrades, and keep their stat line on the unit or on the model. */
function membersOf(unit: Entry): Entry[] {
  const isMember = (pick: Entry): boolean =>
    pick.kind !== 'upgrade' ||
    pick.lines.length > 0 ||
    (least(pick) > 0 && [unit, ...unit.lines].some((other) => isNamesake(other, pick)));
  return picksOf(unit).filter(isMember);
}

/** `members` are the models that a unit must have. Without any, the entry is a model itself. `models` are all that it may have. */
function typeOf(unit: Entry, members: Entry[], models: Entry[]): Found[] {
  const main = greatest(members, least) ?? unit;
  const line = closest(main.lines.length > 0 ? main.lines : unit.lines, main);
  if (!line) return [];
  const isGroup = members.length === 1 && unit.cost === 0 && main.inParent.max !== 1;
  const isSquad = !isGroup && sum(members, least) > 1;
  const memberCost = isGroup ? main.cost : sum(members, (member) => member.cost * least(member));
  const { items, skills, titles, experience, kitCost } = optionsAmong(
    [unit, ...members].flatMap((entry) => entry.children()),
    new Set(models),
  );
  const limits = isGroup ? main.inForce : unit.inForce;
  return [
    {
      id: unit.id,
      name: untagged(unit.name),
      role: unit.role,
      cost: unit.cost + memberCost + kitCost,
      min: limits.min || undefined,
      max: limits.max,
      limitVaries: limits.varies ?? false,
      paysForKit: kitCost > 0,
      isGroup,
      groupMax: isGroup ? main.inParent.max : undefined,
      experience,
      stats: line.stats,
      items,
      // Many types have a list called “Special”, each its own.
      skills: skills.map((list) => (/^special$/i.test(list.name) ? { ...list, name: untagged(unit.name) } : list)),
      race: unit.race ?? main.race,
      traits: [...titles, ...unit.rules],
      squad: isSquad ? members.map((member) => `${least(member)} ${member.name}`).join(', ') : undefined,
    },
  ];
}

/** The types that one entry of a list gives: a model, a group of like models, a whole squad, or a choice of those. */
export function typesIn(entry: Entry): Found[] {
  const members = membersOf(entry);
  const needed = members.filter((member) => least(member) > 0 && member.kind !== 'unit');
  // A hero's steed or attendant has a stat line of its own, and does not make the hero a squad.
  const isModel = entry.lines.length > 0 && needed.every(({ lines }) => lines.length > 0);
  if (isModel) return typeOf(entry, [], []);
  if (needed.length > 0) return typeOf(entry, needed, members);
  return members.flatMap((member) => typesIn({ ...member, cost: member.cost + entry.cost }));
}
