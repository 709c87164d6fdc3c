import type { Id } from '../../base/schemas.ts';
import { firstFree, sameName } from '../../base/words.ts';
import { countersFor, sizeCounter } from '../../model/attributes.ts';
import { emptyHanded, type Character } from '../../model/holders.ts';
import { entriesOf, experienceCounter, marketOf } from '../../model/listed.ts';
import type { ListedType } from '../../model/lists.ts';
import { allMatches } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { characterOf, forceOf, livingOf, membersOf, type World } from '../../model/state.ts';
import { ofType, titlesDue, type Ware } from '../lists/of-type.ts';
import type { StepContext } from '../step-context.ts';

/** What is known of someone who is about to join. Their type of the lists supplies whatever is left out. */
export interface Newcomer extends Partial<Omit<Character, 'kind'>> {
  id: Id;
  name: string;
  force: Id;
  role: Id;
  /** How many, if they are a group. */
  models?: number;
  /** New items, besides any `items` that they have already. */
  outfit?: Ware[];
}

/** "Champion", then "Champion 2". */
export function defaultName(world: World, force: Id, { name, plural = name }: ListedType, models: number): string {
  const stem = models > 1 ? plural : name;
  const comrades = membersOf(world, forceOf(world, force));
  const isTaken = (wanted: string): boolean => comrades.some((other) => sameName(other.name, wanted));
  return firstFree(stem, (copy) => `${stem} ${copy}`, isTaken);
}

function startingCounters(rules: RuleSet, type: ListedType, { role, models }: Newcomer): Record<Id, number> {
  const startOf = (counter: Id): number | undefined => {
    if (counter === sizeCounter(rules, role)) return models;
    return counter === experienceCounter(rules) ? type.experience : undefined;
  };
  const counters = countersFor(rules, { kind: 'character', role });
  return Object.fromEntries(counters.map(({ id, start = 0 }) => [id, startOf(id) ?? start]));
}

function characterFrom({ rules, run }: StepContext, newcomer: Newcomer, type?: ListedType): Character {
  const { models, outfit = [], items = [], ...given } = newcomer;
  const character: Character = {
    kind: 'character',
    ...emptyHanded(given.id, given.name),
    type: type?.name ?? '',
    cost: type?.cost ?? 0,
    stats: {},
    battles: 0,
    ...given,
    items: [...items, ...outfit.map((ware) => ({ ...ware, id: run.newId(given.id, ware.name) }))],
  };
  if (!type) return character;
  return ofType(rules, type, {
    ...character,
    counters: { ...startingCounters(rules, type, newcomer), ...given.counters },
  });
}

/** What a veteran of this type was first recruited with, which copies go by. */
export function startOfType(rules: RuleSet, type: ListedType): NonNullable<Character['start']> {
  const experience = experienceCounter(rules);
  return { stats: type.stats, counters: experience ? { [experience]: type.experience ?? 0 } : {} };
}

/** One whose type comes with a title takes it from a comrade who only stood in. Off the lists, the type goes by its name. */
export function claimTitles(context: StepContext): void {
  const { rules, run } = context;
  const dueTo = (character: Character): Id[] => {
    const { listed, type } = character;
    return titlesDue(rules, character, listed ? entriesOf(rules.types, [listed]) : allMatches(rules.types, type));
  };
  const claimant = characterOf(run.world, context.at.subject);
  for (const field of dueTo(claimant).filter((id) => claimant.fields[id] !== false)) {
    const holders = livingOf(run.world, forceOf(run.world, claimant.force)).filter(({ fields }) => fields[field]);
    const standIns = holders.filter((holder) => !dueTo(holder).includes(field));
    for (const { id } of standIns) context.change({ kind: 'field', who: id, field, value: false });
    if (holders.length === standIns.length) context.change({ kind: 'field', who: claimant.id, field, value: true });
  }
}

/**
 * The one way into a force, for those who are mustered, hired, typed, copied, imported or given by a rule. It charges
 * nothing, and gives the context for steps about the newcomer.
 */
export function join(context: StepContext, newcomer: Newcomer, type?: ListedType): StepContext {
  context.change({ kind: 'enlist', holder: characterFrom(context, newcomer, type) });
  const joiner = context.within('', { subject: newcomer.id });
  joiner.reach('named');
  joiner.reach('join');
  claimTitles(joiner);
  return joiner;
}

/** Runs what the rules do for a recruit, apart from charging. */
export function runRecruitSteps(context: StepContext): void {
  context.reach('recruit', marketOf(context.rules)?.replaces);
}
