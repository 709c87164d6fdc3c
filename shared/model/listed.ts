import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { fieldsFor, isTitle, storedValue } from './attributes.ts';
import { folded } from '../base/words.ts';
import type { Character, Force, Item, Mark } from './holders.ts';
import type { EquipmentList, Faction, ListedItem, ListedType, Restricted, Skill, SkillList } from './lists.ts';
import type { Market } from './market.ts';
import type { RuleSet } from './rule-set.ts';
import { forceOf, livingOf, type World } from './state.ts';

// Looks things up in a rule set's lists. An entry may have been removed since its id was written down.

/** The tag of a held item that cannot be sold or moved. */
export const FIXED = 'fixed';

export const isFixed = ({ tags }: Item): boolean => tags.includes(FIXED);

const byId = remembered((entries: readonly { id: Id }[]) => new Map(entries.map((entry) => [entry.id, entry])));

export function entryOf<Entry extends { id: Id }>(entries: readonly Entry[] | undefined, id?: Id): Entry | undefined {
  return entries && id !== undefined ? (byId(entries).get(id) as Entry | undefined) : undefined;
}

export function entriesOf<Entry extends { id: Id }>(entries: readonly Entry[] | undefined, ids: Id[] = []): Entry[] {
  return [...new Set(ids)].flatMap((id) => entryOf(entries, id) ?? []);
}

export const linesOn = (lists: EquipmentList[]): EquipmentList['items'] => lists.flatMap(({ items }) => items);

/** The items that these lines of equipment lists offer, once each. */
export function itemsOffered({ items }: RuleSet, lines: EquipmentList['items']): ListedItem[] {
  const ids = lines.map(({ item }) => item);
  return entriesOf(items, ids);
}

export const marketOf = ({ markets }: RuleSet): Market | undefined => markets?.[0];

export const hasLists = ({ factions = [] }: RuleSet): boolean => factions.length > 0;

export const experienceCounter = ({ experience, tracks, counters }: RuleSet): Id | undefined =>
  entryOf(counters, experience ?? tracks?.[0]?.counter)?.id;

export function allows({ only, except }: Restricted, traits: readonly Id[]): boolean {
  const has = (trait: Id): boolean => traits.includes(trait);
  return (only?.some(has) ?? true) && !except?.some(has);
}

const namesOf = (entry?: { id: Id; tags?: Id[] }): Id[] => (entry ? [entry.id, ...(entry.tags ?? [])] : []);

/** Its own types, then those that any faction may hire. */
export function typesFor({ types = [] }: Pick<RuleSet, 'types'>, faction: Faction): ListedType[] {
  const open = types.filter((type) => allows(type, namesOf(faction)));
  return [
    ...open.filter(({ factions }) => factions?.includes(faction.id)),
    ...open.filter(({ factions }) => !factions),
  ];
}

const marked = ({ marks }: Character): Id[] => marks.map(({ listed }) => listed).filter((id) => id !== undefined);

/** A mark's id in the rules, then its tags. */
export const markTraits = ({ marks }: RuleSet, { kind }: Mark): Id[] => namesOf(entryOf(marks, kind));

/** Those of the type, and any that a mark has opened. */
export function skillListsOf(rules: RuleSet, character: Character): SkillList[] {
  return entriesOf(rules.skillLists, [...(entryOf(rules.types, character.listed)?.skills ?? []), ...marked(character)]);
}

export const allSkills = remembered(({ skillLists = [] }: RuleSet): readonly Skill[] =>
  skillLists.flatMap(({ skills }) => skills),
);

/** Whoever takes over a title, such as the leader's, may also use the lists of the type that starts with it. */
export function equipmentListsOf(world: World, character: Character): EquipmentList[] {
  const { rules } = world.campaign;
  const titles = fieldsFor(rules, character).filter((field) => isTitle(field) && storedValue(character.fields, field));
  const faction = entryOf(rules.factions, forceOf(world, character.force).listed);
  const titled = faction && titles.length > 0 ? typesFor(rules, faction) : [];
  const types = [
    entryOf(rules.types, character.listed),
    ...titled.filter((type) => titles.some(({ id }) => type.fields?.[id])),
  ];
  return entriesOf(
    rules.equipmentLists,
    types.flatMap((type) => type?.equipment ?? []),
  );
}

/** A page checks every member's limits on each keystroke, and each limit asks about the member again. */
function onceEach<Words>(
  workOut: (rules: RuleSet, character: Character) => Words,
): (rules: RuleSet) => (character: Character) => Words {
  return remembered((rules: RuleSet) => remembered((character: Character) => workOut(rules, character)));
}

const ownTraits = onceEach((rules, character) => [
  character.role,
  ...namesOf(entryOf(rules.types, character.listed)),
  ...fieldsFor(rules, character).flatMap((field) => (storedValue(character.fields, field) === true ? field.id : [])),
  ...skillListsOf(rules, character).flatMap(namesOf),
  ...marked(character),
]);

const ownHoldings = onceEach((rules, character) => [
  ...character.items.map((item) => heldWords(rules, item)),
  ...character.marks.map((mark) => markTraits(rules, mark)).filter((words) => words.length > 1),
  ...marked(character).map((id) => [id, ...(entryOf(rules.items, id)?.tags ?? [])]),
]);

/** Every word that a restriction or a rule can know a character or a force by. */
export function traitsOf(world: World, holder: Character | Force): Id[] {
  const { rules } = world.campaign;
  if (holder.kind === 'force') return namesOf(entryOf(rules.factions, holder.listed));
  return [...traitsOf(world, forceOf(world, holder.force)), ...ownTraits(rules)(holder)];
}

export const itemTraits = ({ listed, tags }: Pick<Item, 'listed' | 'tags'>): Id[] =>
  listed ? [listed, ...tags] : tags;

/** The first word tells one kind of item from another. Off the lists that is its name, in quotes so that it is no id. */
function heldWords(rules: RuleSet, item: Item): Id[] {
  const entry = entryOf(rules.items, item.listed);
  return entry ? [...itemTraits(item), ...(entry.keywords ?? [])] : [`"${folded(item.name)}"`, ...itemTraits(item)];
}

/** The words for each thing held: items, listed or tagged marks, and for a force its members and all that they hold. */
export function holdingsOf(world: World, holder: Character | Force): Id[][] {
  const { rules } = world.campaign;
  if (holder.kind === 'character') return ownHoldings(rules)(holder);
  const members = livingOf(world, holder);
  return [
    ...holder.items.map((item) => heldWords(rules, item)),
    ...members.map(({ listed }) => namesOf(entryOf(rules.types, listed))),
    ...members.flatMap((member) => holdingsOf(world, member)),
  ];
}

/** What a character or a stash gets for an entry. It is a copy, so later edits to the list leave it alone. */
export function heldFrom({ id, name, tags = [], cost, currency, stats }: ListedItem): Omit<Item, 'id'> {
  return { name, tags, cost, listed: id, ...(currency && { currency }), ...(stats && { stats }) };
}
