import { characterCounters } from '../model/attributes.ts';
import { headcount, lastingValue, markText, roleLabel, statText, whyOut } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import { forceOf, playerOf } from '../model/state.ts';
import type { Report } from './model.ts';
import { counterText, type Subject } from './particulars.ts';

/** Rows that the roster importer reads back. The stats hold his lasting marks, and leave out whatever wears off. */
export function recordsOf({ world, rules, shows }: Subject, characters: Character[]): Report['records'] {
  const counters = characterCounters(rules);
  const header = [
    'Force',
    'Player',
    'Name',
    'Role',
    'Type',
    'Count',
    'Points',
    ...[...rules.stats, ...counters].map(({ label }) => label),
    'Status',
    'Marks',
    'Items',
    'Notes',
  ];
  const rows = characters.map((character) => {
    const { name, role, type, cost, gone, marks, items, notes } = character;
    const force = forceOf(world, character.force);
    const count = headcount(rules, character);
    const out = whyOut(rules, character);
    return [
      force.name,
      playerOf(world, force.player).name,
      name,
      roleLabel(rules, role),
      type,
      count,
      cost * count,
      ...rules.stats.map((stat) => statText(stat, lastingValue(stat, character)).replace(/^-$/, '')),
      ...counters.map((counter) => counterText(rules, character, counter)),
      gone ?? (out ? `Out: ${out}` : 'Ready'),
      marks.map((mark) => markText(rules, mark)).join('; '),
      shows('items') ? items.map(({ name }) => name).join('; ') : '',
      shows('notes') ? notes : '',
    ];
  });
  return [header, ...rows];
}
