import { refuse } from '../../base/refusal.ts';
import { type Id } from '../../base/schemas.ts';
import { splitList } from '../../base/typed.ts';
import { sameName, series } from '../../base/words.ts';
import { quoted } from '../../import/plain-text.ts';
import { NO_TICK, TICK } from '../../import/roster/columns.ts';
import { rejoined } from '../../import/roster/commas.ts';
import { spellingsOf } from '../../import/stats.ts';
import { fieldsFor, isComputed } from '../../model/attributes.ts';
import { type Faction, type ListedType } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { readField, readStat } from '../../play/form.ts';
import { amended, unlessEmpty } from '../amending.ts';
import { Sheet, type Column, type SheetRow } from './sheet.ts';
import { COST, idFor, NOTES, notesIn, Pasted, readPrice, requireOnce } from './pasted.ts';

const FACTION = ['List', 'Faction', 'Warband', 'Army', 'Gang'];
const PRICED = /^(.{1,200}?)\s+\(?(\d{1,9})\s?\p{L}*\)?$/u;

/** Each name is an equipment list, or an item with perhaps its price after it. */
function withEquipment(pasted: Pasted, type: ListedType, row: SheetRow, column: Column): ListedType {
  // A comma or a figure can be part of an item's name, as in “Pistol, Mk 2”.
  const isNamed = (text: string): boolean => text !== '' && sameName(pasted.find('items', text)?.name ?? '', text);
  const isItem = (text: string): boolean => isNamed(text) || isNamed(PRICED.exec(text)?.[1] ?? '');
  return rejoined(splitList(row.text(column)), isItem).reduce((type, text) => {
    const list = pasted.find('equipmentLists', text);
    if (list && !pasted.find('items', text))
      return { ...type, equipment: [...new Set([...(type.equipment ?? []), list.id])] };
    const [, name = text, price] = (!isNamed(text) && PRICED.exec(text)) || [];
    const known = pasted.find('items', name);
    if (!known && !price) row.refuse(column, `${quoted(name)} is on no list, so it needs a price after it.`);
    const item = known ?? { id: idFor(name), name, cost: Number(price) };
    if (!known) pasted.put('items', item);
    return pasted.offer(type, { item: item.id, ...(price && Number(price) !== item.cost && { cost: Number(price) }) });
  }, type);
}

function readRole({ roles }: RuleSet, row: SheetRow, column?: Column): Id {
  if (!column) return roles.length === 1 ? roles[0].id : refuse('It needs a column headed “Role”.');
  const named = roles.map(({ id, label, one = id }) => ({ id, name: label, aliases: [id, one, `${label}es`] }));
  const role = sureMatch(named, row.text(column));
  const labels = roles.map(({ label }) => label);
  return (
    role?.id ?? row.refuse(column, `${quoted(row.text(column))} is not a role. It can be ${series(labels, 'or')}.`)
  );
}

export function readTypes(sheet: Sheet, pasted: Pasted): void {
  const { rules } = pasted;
  const name = sheet.need('Type');
  const cost = sheet.need(...COST);
  const list = sheet.need(...FACTION);
  const role = sheet.take('Role');
  const numbers = Object.entries({
    min: sheet.take('Min'),
    max: sheet.take('Max'),
    experience: sheet.take('Experience', 'Exp', 'XP'),
  });
  const equipment = sheet.take('Equipment');
  const skills = sheet.take('Skills');
  const notes = sheet.take(...NOTES);
  const stats = rules.stats.map((stat) => ({ stat, column: sheet.take(...spellingsOf(stat)) }));
  const settable = fieldsFor(rules, { kind: 'character' }).filter((field) => !isComputed(field) && !field.hidden);
  const fields = settable.map((field) => ({ field, column: sheet.take(field.label) }));
  sheet.finish();

  let faction: Faction | undefined;
  for (const row of sheet.rows) {
    // A list's name is often written once, beside its first type.
    if (row.text(list) || !faction) {
      faction = pasted.find('factions', row.name(list)) ?? { id: idFor(row.name(list)), name: row.name(list) };
    }
    const { id: factionId } = faction;
    pasted.put('factions', faction);
    const old = sureMatch(
      rules.types?.filter(({ factions }) => factions?.includes(factionId)),
      row.name(name),
    );
    const price = readPrice(row, cost);
    if (price.dice) row.refuse(cost, 'A type’s price cannot have dice in it.');
    let type: ListedType = {
      id: idFor(factionId, row.name(name)),
      name: row.name(name),
      factions: [factionId],
      stats: {},
      ...old,
      role: readRole(rules, row, role),
      cost: price.cost,
      ...notesIn(row, notes),
    };
    requireOnce(row, name, pasted.lists.types, type.id);
    for (const [key, column] of numbers) if (column) type = amended(type, { [key]: row.count(column) });
    for (const { stat, column } of stats)
      if (column) type.stats = { ...type.stats, [stat.id]: row.read(column, readStat(stat, row.text(column))) };
    for (const { field, column } of fields) {
      const text = row.text(column);
      if (!column || /^[-–—]?$/.test(text)) continue;
      const isTick = field.type === 'tick';
      if (isTick && !TICK.test(text) && !NO_TICK.test(text)) row.refuse(column, `${quoted(text)} must be yes or no.`);
      const typed = isTick ? TICK.test(text) : text;
      type.fields = { ...type.fields, [field.id]: row.read(column, readField(rules, field, typed)) };
    }
    if (skills) {
      const idOf = (name: string): Id =>
        pasted.find('skillLists', name)?.id ?? row.refuse(skills, `${quoted(name)} is not a skill list.`);
      type = amended(type, { skills: unlessEmpty(splitList(row.text(skills)).map(idOf)) });
    }
    pasted.put('types', equipment ? withEquipment(pasted, type, row, equipment) : type);
  }
}
