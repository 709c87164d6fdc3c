import { idFrom } from '../../base/hash.ts';
import { MAX_NAME, MAX_NUMBER, MAX_PROSE } from '../../base/limits.ts';
import type { Id, Values } from '../../base/schemas.ts';
import { isTitle } from '../../model/attributes.ts';
import { entriesFor, entryId } from '../../model/catalogues.ts';
import type { EquipmentList, Faction, ListedItem, ListedType, Lists, SkillList } from '../../model/lists.ts';
import { allMatches, sureMatch } from '../../model/matching.ts';
import type { Field, RuleSet } from '../../model/rule-set.ts';
import { readStat } from '../../play/form.ts';
import { conjunctsOf, pathOf, syntaxOf } from '../../rules/syntax.ts';
import { importedFields, roleFor } from '../roster/fitting.ts';
import { bareName, matchStat } from '../stats.ts';
import type { CatalogueItem, CatalogueList, CatalogueSkills, CatalogueType } from './list.ts';

/** What the organiser has said of one type. */
export interface TypeChoices {
  left?: boolean;
  role?: Id;
  fields?: Values;
}

export interface ListChoices {
  /** By the type's id in the file. */
  types?: Record<string, TypeChoices>;
  /** They make no faction, and any force may hire them. */
  forHire?: boolean;
  /** They join the rules' own list of that name. Otherwise the new list stands beside it. */
  joinsNamesake?: boolean;
}

const short = (name: string): string => name.slice(0, MAX_NAME);
const natural = (number: number): number => Math.min(MAX_NUMBER, Math.max(0, Math.round(number)));
const firstWord = (text: string): string => bareName(text.split(' ')[0] ?? '');

/** A track of experience is only for those who have this tick. */
function opensTrack({ tracks = [] }: RuleSet, { id }: Field): boolean {
  const conditions = tracks.flatMap(({ when }) => syntaxOf(when) ?? []).flatMap(conjunctsOf);
  return conditions.some((condition) => pathOf(condition).join('.') === `self.${id}`);
}

function valueOf(rules: RuleSet, field: Field, list: CatalogueList, type: CatalogueType): Values[Id] | undefined {
  if (field.id === rules.units?.keywords) return type.keywords.map(short);
  if (field.id === rules.units?.models) return type.models;
  if (field.type !== 'tick') {
    const words = [type.race ?? '', type.name, ...type.name.split(' '), ...list.name.split(' ')];
    const entry = words.map((word) => sureMatch(entriesFor(rules, field), word)).find(Boolean);
    return entry && entryId(entry);
  }
  if (field.start === true && opensTrack(rules, field))
    return type.experience === undefined && list.types.some(({ experience }) => experience !== undefined)
      ? false
      : undefined;
  const has = type.traits.some((trait) => firstWord(trait) === firstWord(field.label));
  return has && (!isTitle(field) || type.min) ? true : undefined;
}

/** A type as these rules would hold it, without its equipment and skills. */
export function fittedType(
  rules: RuleSet,
  list: CatalogueList,
  type: CatalogueType,
  chosen: TypeChoices = {},
): ListedType {
  const role = chosen.role ?? roleFor(rules, { role: type.role, count: type.isGroup ? 2 : 1 });
  const fields = importedFields(rules, role).flatMap((field) => {
    const value = chosen.fields?.[field.id] ?? valueOf(rules, field, list, type);
    return value === undefined || value === '' ? [] : [[field.id, value] as const];
  });
  const stats = Object.entries(type.stats).flatMap(([spelling, written]) => {
    const stat = matchStat(spelling, rules.stats);
    return stat ? [[stat.id, readStat(stat, written).value ?? '-'] as const] : [];
  });
  const figures = { min: type.min, max: type.max, groupMax: type.groupMax, experience: type.experience };
  return {
    id: `cat-${idFrom(list.id, type.id || type.name)}`,
    name: short(type.name),
    role,
    cost: natural(type.cost),
    ...Object.fromEntries(
      Object.entries(figures).flatMap(([key, figure]) => (figure === undefined ? [] : [[key, natural(figure)]])),
    ),
    stats: Object.fromEntries(stats),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(type.squad && { text: `The price is for ${type.squad}.`.slice(0, MAX_PROSE) }),
  };
}

const factionIdOf = (list: CatalogueList): Id => `cat-${idFrom(list.id)}`;

/** A list of the rules that has the catalogue's name, and did not come from it. */
export function namesakeOf({ factions }: RuleSet, list: CatalogueList): Faction | undefined {
  return allMatches(factions, list.name).find(({ id }) => id !== factionIdOf(list));
}

/** A field in which every faction of the rules names its kind holds the new one's name. */
function factionOf(rules: RuleSet, list: CatalogueList): Faction {
  const { factions = [] } = rules;
  const kinds = Object.keys(factions[0]?.fields ?? {}).filter((id) =>
    factions.every(({ fields }) => typeof fields?.[id] === 'string'),
  );
  const name = short(list.name);
  const fields = Object.fromEntries(kinds.map((id) => [id, name]));
  return { id: factionIdOf(list), name: namesakeOf(rules, list) ? short(`${name} (imported)`) : name, fields };
}

/** Ids come from the catalogue's, so that importing it again replaces what it gave before. */
export function listsFrom(
  rules: RuleSet,
  list: CatalogueList,
  { types: chosen = {}, forHire, joinsNamesake }: ListChoices = {},
): Lists {
  const faction = (joinsNamesake && namesakeOf(rules, list)) || factionOf(rules, list);
  const items = new Map<string, ListedItem>();
  const equipmentLists = new Map<string, EquipmentList>();
  const skillLists = new Map<Id, SkillList>();

  function itemId({ name, cost, otherCosts, isKit, profile, text, ...rest }: CatalogueItem): Id {
    const id = items.get(name)?.id ?? `cat-${idFrom(list.id, 'item', name)}`;
    const values = profile?.map(({ label, value }) => ({ label: short(label), value: value.slice(0, MAX_PROSE) }));
    // The first dagger is free, but the dagger's price is that of the second.
    if (!items.has(name) || (items.get(name)?.unsold && !isKit))
      items.set(name, {
        id,
        name: short(name),
        cost: natural(cost),
        ...rest,
        ...(values && { profile: values }),
        ...(text && { text: text.slice(0, MAX_PROSE) }),
        ...(isKit && { unsold: true }),
      });
    return id;
  }

  function equipmentOf(type: CatalogueType, id: Id): Id[] {
    const offers = type.items
      .filter(({ isKit }) => !isKit)
      .map((item) => {
        const line = { item: itemId(item), cost: natural(item.cost) };
        // A line with no price follows its item's, when the club changes that.
        return line.cost === items.get(item.name)?.cost ? { item: line.item, cost: undefined } : line;
      });
    const key = offers
      .map(({ item, cost }) => `${item} ${cost}`)
      .sort()
      .join();
    if (key && !equipmentLists.has(key))
      equipmentLists.set(key, { id, name: short(`${list.name}: ${type.name}`), items: offers });
    return [equipmentLists.get(key)?.id ?? []].flat();
  }

  function skillListId({ name, spells, skills }: CatalogueSkills): Id {
    const id = `cat-${idFrom(list.id, 'skills', name)}`;
    const entries = skills.map(({ text, ...skill }) => ({
      ...skill,
      ...(text && { text: text.slice(0, MAX_PROSE) }),
      name: short(skill.name),
      id: `cat-${idFrom(id, skill.name)}`,
    }));
    const distinct = [...new Map(entries.map((skill) => [skill.id, skill])).values()];
    skillLists.set(id, { id, name: short(name), ...(spells && { spells, tags: ['caster'] }), skills: distinct });
    return id;
  }

  const types = list.types
    .filter(({ id }) => !chosen[id]?.left)
    .map((type) => {
      const fitted = fittedType(rules, list, type, chosen[type.id]);
      const kit = type.items.filter(({ isKit }) => isKit).map(itemId);
      const skills = [...new Set(type.skills.map(skillListId))];
      return {
        ...fitted,
        ...(!forHire && { factions: [faction.id] }),
        kit,
        equipment: equipmentOf(type, fitted.id),
        skills,
      };
    });
  return {
    factions: forHire ? [] : [faction],
    types,
    items: [...items.values()],
    equipmentLists: [...equipmentLists.values()],
    skillLists: [...skillLists.values()],
  };
}
