import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { asTyped, joinList } from '../base/typed.ts';
import { sameName } from '../base/words.ts';
import { characterCounters } from '../model/attributes.ts';
import { influencesOn, shiftOf, statValue } from '../model/condition.ts';
import type { Character, Force, Player } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forcesOf, membersOf, playerOf, type World } from '../model/state.ts';
import type { Intent } from './deeds/index.ts';

export function playerForm({ id, name, team, withdrawn }: Player): Extract<Intent, { kind: 'player' }> {
  return { kind: 'player', id, name, team, withdrawn };
}

export function forceForm(world: World, force: Force): Extract<Intent, { kind: 'force' }> {
  const { id, name, team, withdrawn, notes } = force;
  const player = playerOf(world, force.player).name;
  return {
    kind: 'force',
    id,
    name,
    player,
    team,
    withdrawn,
    notes,
    fields: asTyped(force.fields),
    counters: {},
    results: {},
    earlier: asTyped(force.earlier?.record ?? {}),
  };
}

export function characterForm(character: Character): Omit<Extract<Intent, { kind: 'edit' }>, 'kind'> {
  const { id, name, role, type, notes, cost, stats, fields } = character;
  return {
    id,
    name,
    role,
    type,
    notes,
    cost: cost ? String(cost) : '',
    stats: asTyped(stats) as Record<Id, string>,
    fields: asTyped(fields),
  };
}

/** It holds the stats as the roster shows them, so a line that is copied from there changes nothing. */
export function editForm({ stats }: RuleSet, character: Character): Extract<Intent, { kind: 'edit' }> {
  const shown = stats.map((stat) => [stat.id, String(statValue(stat, character))]);
  const shifts = stats.map((stat) => [stat.id, shiftOf(stat, influencesOn(character))]).filter(([, by]) => by !== 0);
  return {
    kind: 'edit',
    ...characterForm(character),
    stats: Object.fromEntries(shown),
    shifts: Object.fromEntries(shifts),
  };
}

export type StartingProfile = Pick<
  Extract<Intent, { kind: 'recruit' }>,
  'role' | 'type' | 'cost' | 'stats' | 'fields' | 'counters'
>;

/** What another of the same kind would be recruited with: none of what this one has gained or suffered since. */
export function startingProfile(rules: RuleSet, character: Character): StartingProfile {
  const { role, type, cost, stats, fields } = characterForm({
    ...character,
    stats: { ...character.stats, ...character.start?.stats },
  });
  const counters = characterCounters(rules).flatMap(({ id, start = 0 }) => {
    const value = character.start?.counters[id] ?? start;
    return value === start ? [] : [[id, String(value)]];
  });
  return { role, type, cost, stats, fields, counters: Object.fromEntries(counters) };
}

/** A new recruit with a character's starting profile and present equipment, and whatever they were born with. */
export function copyForm(rules: RuleSet, character: Character): StartingProfile & { items: string } {
  const type = entryOf(rules.types, character.listed);
  const innate = type ? character.marks.filter(({ listed }) => entryOf(rules.items, listed)?.mark) : [];
  const base = { ...character, stats: { ...character.stats, ...character.start?.stats } };
  const stats = Object.fromEntries(rules.stats.map((stat) => [stat.id, String(statValue(stat, base, innate))]));
  return {
    ...startingProfile(rules, character),
    // Their price is in the character's cost, and is added again when the copy joins.
    ...(innate.length > 0 && { stats, cost: '' }),
    ...(type && { type: type.name }),
    items: joinList([...innate.map(({ label }) => label), ...character.items.map(({ name }) => name)]),
  };
}

/** For each role that has had this type, whoever of it started with the least, and so is least likely to have come as a veteran. */
export function patternsFor(world: World, type: string): Character[] {
  const { rules } = world.campaign;
  const gained = ({ start }: Character): number => sum(characterCounters(rules), ({ id }) => start?.counters[id]);
  const alike = forcesOf(world)
    .flatMap((force) => membersOf(world, force))
    .filter((other) => other.type && sameName(other.type, type))
    .sort((a, b) => gained(b) - gained(a));
  return rules.roles.flatMap(({ id }) => alike.findLast(({ role }) => role === id) ?? []);
}
