import { MAX_NAME } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { splitList } from '../../base/typed.ts';
import { series } from '../../base/words.ts';
import { quoted } from '../../import/plain-text.ts';
import { marketOf } from '../../model/listed.ts';
import { lists, type ListedItem, type ListedType, type Lists } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { amended } from '../amending.ts';
import { Sheet } from './sheet.ts';
import { readTypes } from './pasted-types.ts';
import { COST, idFor, NOTES, notesIn, Pasted, readPrice, requireOnce } from './pasted.ts';

function readItems(sheet: Sheet, pasted: Pasted): void {
  const { rules } = pasted;
  const name = sheet.need('Item');
  const cost = sheet.take(...COST);
  const rarity = sheet.take('Rarity', 'Rare');
  const kinds = (marketOf(rules)?.kinds ?? []).map((kind) => ({ ...kind, name: kind.label }));
  const kind = kinds.length > 0 ? sheet.take('Kind') : undefined;
  const users = sheet.take('For', 'Types');
  const notes = sheet.take(...NOTES);
  for (const row of sheet.rows) {
    const known = sureMatch(rules.items, row.name(name));
    if (!known && !cost)
      row.refuse(name, `${quoted(row.text(name))} is a new item, so the sheet needs a column headed “Price”.`);
    const old = known ?? { id: idFor(row.name(name)), name: row.name(name), cost: 0 };
    requireOnce(row, name, pasted.lists.items, old.id);
    let item = amended<ListedItem>(old, {
      ...(cost && (!known || row.text(cost)) && readPrice(row, cost)),
      ...notesIn(row, notes),
      ...(rarity && { rarity: row.count(rarity) }),
    });
    if (kind && row.text(kind)) {
      const found = sureMatch(kinds, row.text(kind));
      const names = kinds.map(({ name }) => name);
      if (!found) row.refuse(kind, `${quoted(row.text(kind))} is not a kind. It can be ${series(names, 'or')}.`);
      if (!item.tags?.includes(found.id)) item = { ...item, tags: found.tags ?? [found.id] };
    }
    const profile = sheet.rest
      .filter((column) => row.text(column))
      .map((column) => ({ label: column.heading, value: row.text(column) }));
    pasted.put('items', profile.length > 0 ? { ...item, profile } : item);
    for (const typed of splitList(row.text(users))) {
      const types = rules.types?.filter((type) => sureMatch([type], typed)) ?? [];
      if (users && types.length === 0) row.refuse(users, `${quoted(typed)} is not a type on any list.`);
      for (const { id } of types)
        pasted.put('types', pasted.offer(pasted.latest('types', id) as ListedType, { item: item.id }));
    }
  }
}

function readSkills(sheet: Sheet, pasted: Pasted): void {
  const spells = sheet.has('Spell');
  const name = sheet.need('Skill', 'Spell');
  const list = sheet.need('List');
  const difficulty = sheet.take('Difficulty');
  const notes = sheet.take(...NOTES);
  sheet.finish();
  let listName = '';
  for (const row of sheet.rows) {
    if (row.text(list) || !listName) listName = row.name(list);
    const known = pasted.find('skillLists', listName) ?? {
      id: idFor(listName),
      name: listName,
      ...(spells && { spells }),
      skills: [],
    };
    const old = sureMatch(known.skills, row.name(name));
    const skill = amended(old ?? { id: idFor(listName, row.name(name)), name: row.name(name) }, {
      ...notesIn(row, notes),
      ...(difficulty && { difficulty: row.count(difficulty) }),
    });
    pasted.put('skillLists', {
      ...known,
      skills: old ? known.skills.with(known.skills.indexOf(old), skill) : [...known.skills, skill],
    });
  }
}

/** Reads a sheet of types, of items or of skills, which its headings tell apart. */
export function pastedLists(rules: RuleSet, text: string): Lists {
  const sheet = new Sheet(text, ['Type', 'Item', 'Skill', 'Spell']);
  const pasted = new Pasted(rules);
  if (sheet.has('Skill', 'Spell')) readSkills(sheet, pasted);
  else if (sheet.has('Item')) readItems(sheet, pasted);
  else readTypes(sheet, pasted);
  return (
    lists.safeParse(pasted.lists).data ??
    refuse(`A heading, name or number in that is too long for a list. A name can have ${MAX_NAME} characters.`)
  );
}
