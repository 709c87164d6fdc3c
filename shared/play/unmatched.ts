import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Force } from '../model/holders.ts';
import { allSkills, entryOf, typesFor } from '../model/listed.ts';
import { likelyMatches, sureMatch } from '../model/matching.ts';
import { livingOf, type World } from '../model/state.ts';

export interface ListEntry {
  id: Id;
  name: string;
}

/** A force, a character, or an item or a mark that one of them holds. */
export interface Target {
  who: Id;
  item?: Id;
  mark?: Id;
}

/** A name that was typed before the lists came, with everything in one force that goes by it. */
export interface TypedName {
  kind: 'faction' | 'type' | 'item' | 'skill';
  typed: string;
  targets: Target[];
  sure?: ListEntry;
  /** What to offer if it is not sure, likeliest first. */
  options: ListEntry[];
}

interface Use extends Target {
  typed: string;
}

const likeliestFirst = (entries: ListEntry[], typed: string): ListEntry[] => [
  ...new Set([...likelyMatches(entries, typed), ...entries]),
];

/** What is offered for a name with no sure match. */
const OFFERS: Record<TypedName['kind'], (entries: ListEntry[], typed: string) => ListEntry[]> = {
  // These decide which lists apply, so the unlikely entries are offered too.
  faction: likeliestFirst,
  type: likeliestFirst,
  item: likelyMatches,
  // Most marks are injuries, which merely resemble a skill, so only a mark with a skill's very name is taken for one.
  skill: () => [],
};

function namesAmong(kind: TypedName['kind'], entries: ListEntry[], uses: Use[]): TypedName[] {
  const names = new Map<string, TypedName>();
  for (const { typed, ...target } of uses) {
    let name = names.get(folded(typed));
    if (!name) {
      const sure = sureMatch(entries, typed);
      const options = sure ? [] : OFFERS[kind](entries, typed);
      names.set(folded(typed), (name = { kind, typed, targets: [], sure, options }));
    }
    name.targets.push(target);
  }
  return [...names.values()].filter(({ sure, options }) => sure ?? options.length > 0);
}

/** A force's list is told by the fields that a faction fills in, such as its kind. */
export function unmatchedFaction({ campaign: { rules } }: World, force: Force): TypedName[] {
  const { factions = [] } = rules;
  const fields = factions.flatMap(({ fields = {} }) => Object.keys(fields));
  const typed = fields.map((field) => force.fields[field]).find((value) => value && typeof value === 'string');
  return force.listed ? [] : namesAmong('faction', factions, [{ who: force.id, typed: String(typed ?? force.name) }]);
}

export function unmatchedTypes(world: World, force: Force): TypedName[] {
  const { rules } = world.campaign;
  const faction = entryOf(rules.factions, force.listed);
  const types = faction ? typesFor(rules, faction) : [];
  const members = livingOf(world, force).filter(({ listed }) => !listed);
  return namesAmong(
    'type',
    types,
    members.map(({ id, type, name }) => ({ who: id, typed: type || name })),
  );
}

export function unmatchedHoldings(world: World, force: Force): TypedName[] {
  const { rules } = world.campaign;
  const holders = [force, ...livingOf(world, force)];
  const carried = (rules.items ?? []).filter(({ mark }) => !mark);
  // What is part of a character is no item, however like one it sounds. Their type takes it up.
  const isInnate = (name: string): boolean => sureMatch(rules.items, name)?.mark !== undefined;
  const items = holders.flatMap(({ id: who, items }) =>
    items.flatMap(({ id, name, listed }) => (listed || isInnate(name) ? [] : { who, item: id, typed: name })),
  );
  const marks = holders.flatMap(({ id: who, marks }) =>
    marks.flatMap(({ id, label, detail, listed, lasts }) =>
      listed || lasts ? [] : { who, mark: id, typed: detail || label },
    ),
  );
  const learned = [...allSkills(rules), ...(rules.items ?? []).filter(({ mark }) => mark)];
  return [...namesAmong('item', carried, items), ...namesAmong('skill', learned, marks)];
}

/** Whether a force has typed names that the lists may know. */
export function hasUnmatched(world: World, force: Force): boolean {
  return [unmatchedFaction, unmatchedTypes, unmatchedHoldings].some((find) => find(world, force).length > 0);
}
