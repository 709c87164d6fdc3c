import { sum } from 'd3-array';
import { SKILL_HEADING } from '../headings.ts';
import { isNamesake } from '../names.ts';
import type { Entry } from './entries.ts';

/** Some like models of a unit, or an option that brings models with it. */
export interface Taken {
  entry: Entry;
  count: number;
  /** The most that there can be, by its own limit or its group's. */
  most?: number;
}

const least = ({ inParent }: Entry): number => inParent.min ?? 0;

/** The entries under one, looking through the headings that group them. */
export function picksOf(entry: Entry): Entry[] {
  return entry.children().flatMap((child) => (child.kind === 'group' ? picksOf(child) : child));
}

/** Data authors file models as upgrades, and keep their stat line on the unit or on the model. */
export function isMember(pick: Entry, unit: Entry): boolean {
  return (
    pick.kind !== 'upgrade' ||
    pick.lines.length > 0 ||
    (least(pick) > 0 && [unit, ...unit.lines].some((other) => isNamesake(other, pick)))
  );
}

/** Such as "1 Sergeant and 4 Pikemen", among the sizes that a squad comes in. */
const isSize = (pick: Entry, unit: Entry): boolean =>
  !isMember(pick, unit) && !SKILL_HEADING.test(pick.name) && picksOf(pick).some(({ kind }) => kind === 'model');

/** A group's own minimum is made up with its default, and then with whatever is cheapest. */
function madeUp(group: Entry, unit: Entry): Taken[] {
  const taken = smallestIn(group, unit);
  const picks = picksOf(group);
  const choices = picks.filter((pick) => isMember(pick, unit) || isSize(pick, unit));
  // A choice that a weapon can fill calls for no model.
  if (choices.length < picks.length && !choices.some(({ kind }) => kind === 'model')) return taken;
  const isDefault = (entry: Entry): number => Number(group.defaultId !== '' && entry.pickId === group.defaultId);
  let short = least(group) - sum(taken, ({ count }) => count);
  for (const entry of choices.toSorted((a, b) => isDefault(b) - isDefault(a) || a.cost - b.cost)) {
    const line = taken.find((each) => each.entry === entry) ?? { entry, count: 0, most: entry.inParent.max };
    const more = Math.min(short, (line.most ?? Infinity) - line.count);
    if (more <= 0) continue;
    if (line.count === 0) taken.push(line);
    line.count += more;
    short -= more;
  }
  return taken.map((line) => ({ ...line, most: line.most ?? group.inParent.max }));
}

function smallestIn(parent: Entry, unit: Entry): Taken[] {
  return parent.children().flatMap((entry) => {
    if (entry.kind === 'group') return madeUp(entry, unit);
    const isNeeded = least(entry) > 0 && (isMember(entry, unit) || isSize(entry, unit));
    return isNeeded ? { entry, count: least(entry), most: entry.inParent.max } : [];
  });
}

/** The models that a unit must have, and the options through which it has them. */
export function smallest(unit: Entry, parent = unit): { members: Taken[]; sizes: Taken[] } {
  const taken = smallestIn(parent, unit).filter(({ entry }) => entry.kind !== 'unit');
  const sizes = taken.filter(({ entry }) => isSize(entry, unit));
  const within = sizes.flatMap(({ entry, count: times }) =>
    smallest(unit, entry).members.map((member) => ({ ...member, count: member.count * times })),
  );
  return { members: [...taken.filter((line) => !sizes.includes(line)), ...within], sizes };
}
