import type { Value } from '../base/schemas.ts';
import { joinList } from '../base/typed.ts';
import { characterCounters, fieldsFor, isComputed, isTitle, valueText } from '../model/attributes.ts';
import { headcount, lastingValue, markText, roleLabel, statText, whyOut } from '../model/condition.ts';
import { fateLabel } from '../model/fates.ts';
import type { Character } from '../model/holders.ts';
import { forceOf, playerOf } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Report } from './model.ts';
import { counterText, type Subject } from './particulars.ts';

const fieldCell = (value: Value): string | number =>
  typeof value === 'number' ? value : Array.isArray(value) ? joinList(value) : valueText(value);

/** Rows that the roster importer reads back. The stats hold the lasting marks, and leave out whatever wears off. */
export function recordsOf({ world, rules, shows }: Subject, characters: Character[]): Report['records'] {
  const evaluator = new Evaluator(world);
  const counters = characterCounters(rules);
  const fields = fieldsFor(rules, { kind: 'character' }).filter(
    (field) => isTitle(field) || !(isComputed(field) || field.locked || field.hidden),
  );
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
    ...fields.map(({ label }) => label),
  ];
  const rows = characters.map((character) => {
    const { name, role, type, cost, marks, items, notes } = character;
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
      fateLabel(rules, character) ?? (out ? `Out: ${out}` : 'Ready'),
      marks.map((mark) => markText(rules, mark)).join('; '),
      shows('items') ? items.map(({ name }) => name).join('; ') : '',
      shows('notes') ? notes : '',
      ...fields.map((field) =>
        fieldsFor(rules, character).includes(field) ? fieldCell(evaluator.shownValue(character, field)) : '',
      ),
    ];
  });
  return [header, ...rows];
}
