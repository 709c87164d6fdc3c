import type { Id, TypedValues, Value, Values } from '../base/schemas.ts';
import { joinList } from '../base/typed.ts';
import type { Character, Force, Player } from '../model/holders.ts';
import { playerOf, type World } from '../model/state.ts';
import type { Intent } from './deeds/index.ts';

/** Stored values, as a form would hold them. */
export function asTyped(values: Values): TypedValues {
  const typed = (value: Value): string | boolean => {
    if (typeof value === 'boolean') return value;
    return Array.isArray(value) ? joinList(value) : String(value);
  };
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, typed(value)]));
}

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
