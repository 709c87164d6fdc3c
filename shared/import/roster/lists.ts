import { typesFor } from '../../model/listed.ts';
import type { Faction, ListedType } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { untagged } from '../plain-text.ts';
import type { ImportedCharacter, ImportedRoster } from './roster.ts';

/** The entry on a faction's list that a character of the file is, if that is beyond doubt. */
export function listedType(
  rules: RuleSet,
  faction: Faction,
  { type, name }: ImportedCharacter,
): ListedType | undefined {
  return sureMatch(typesFor(rules, faction), untagged(type || name).replace(/^Hero /, ''));
}

/** The faction that the file names, or else the only one whose list has most of its characters. */
export function likelyFaction(
  rules: RuleSet,
  roster: Pick<ImportedRoster, 'faction' | 'characters'>,
): Faction | undefined {
  const named = sureMatch(rules.factions, untagged(roster.faction ?? ''));
  if (named) return named;
  const some = roster.characters.slice(0, 30);
  const fitting = (rules.factions ?? []).filter(
    (faction) => some.filter((character) => listedType(rules, faction, character)?.factions).length * 2 > some.length,
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
