import { sum } from 'd3-array';
import type { Id } from '../../base/schemas.ts';
import { firstFree, sameName } from '../../base/words.ts';
import { countersFor, sizeCounter } from '../../model/attributes.ts';
import { emptyHanded, type Character, type Item } from '../../model/holders.ts';
import { experienceCounter, FIXED, heldFrom, entryOf, marketOf } from '../../model/listed.ts';
import type { ListedItem, ListedType } from '../../model/lists.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { StepContext } from '../step-context.ts';
import { join } from './recruits.ts';

/** Something that a recruit arrives with. One with no entry is on no list. */
export interface Outfit {
  held: Omit<Item, 'id'>;
  entry?: ListedItem;
}

export function fixedOutfit(entry: ListedItem, cost: number): Outfit {
  const held = heldFrom(entry);
  return { entry, held: { ...held, cost, tags: [...held.tags, FIXED] } };
}

export function kitOf(rules: RuleSet, { kit = [] }: ListedType): Outfit[] {
  return kit.flatMap((id) => entryOf(rules.items, id) ?? []).map((entry) => fixedOutfit(entry, 0));
}

/** "Champion", then "Champion 2". */
export function defaultName({ name, plural = name }: ListedType, models: number, taken: string[]): string {
  const stem = models > 1 ? plural : name;
  const isTaken = (wanted: string): boolean => taken.some((other) => sameName(other, wanted));
  return firstFree(stem, (copy) => `${stem} ${copy}`, isTaken);
}

interface Newcomer extends Pick<Character, 'id' | 'name' | 'force' | 'cost'> {
  models: number;
  outfit: Outfit[];
}

/** Adds a character of a listed type, and gives the context for steps about them. */
export function enlistListed(
  context: StepContext,
  type: ListedType,
  { id, name, force, cost, models, outfit }: Newcomer,
): StepContext {
  const { rules, run } = context;
  const { role, stats, fields = {} } = type;
  const startOf = (counter: Id): number | undefined => {
    if (counter === sizeCounter(rules, role)) return models;
    return counter === experienceCounter(rules) ? type.experience : undefined;
  };
  const counters = countersFor(rules, { kind: 'character', role }).map(({ id, start = 0 }) => [
    id,
    startOf(id) ?? start,
  ]);
  const innate = outfit.filter(({ entry }) => entry?.mark);
  const holder: Character = {
    kind: 'character',
    ...emptyHanded(id, name),
    force,
    role,
    type: type.name,
    listed: type.id,
    cost: cost + sum(innate, ({ held }) => held.cost),
    stats,
    fields,
    counters: Object.fromEntries(counters),
    battles: 0,
    items: outfit
      .filter((part) => !innate.includes(part))
      .map(({ held }) => ({ ...held, id: run.newId(id, held.name) })),
    marks: innate.map(({ held, entry }) => ({
      id: run.newId(id, held.name),
      label: held.name,
      listed: held.listed,
      ...entry?.mark,
    })),
  };
  return join(context, holder);
}

/** Runs what the rules do for a recruit, apart from charging. */
export function runRecruitSteps(context: StepContext): void {
  context.reach('recruit', marketOf(context.rules)?.replaces);
}
