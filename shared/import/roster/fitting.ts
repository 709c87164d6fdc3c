import { rollup } from 'd3-array';
import type { Id } from '../../base/schemas.ts';
import { statLike } from '../../rules/stats.ts';
import { characterCounters, fieldsFor, isTitle, typedFields } from '../../model/attributes.ts';
import type { Field, RuleSet } from '../../model/rule-set.ts';
import { bareName, isStatValue, matchStat } from '../stats.ts';
import type { ImportedCharacter } from './roster.ts';

/** Where a stat or a column of the file goes. */
export type Destination =
  `${'stat' | 'counter' | 'field'}:${Id}` | 'newStat' | 'marks' | 'player' | 'notes' | 'nowhere';

const stem = (name: string): string => bareName(name.normalize('NFD')).replace(/men/, 'man').replace(/e?s$/, '');

/** The role that a file's word for it means, if any. */
export function roleNamed({ roles }: Pick<RuleSet, 'roles'>, word: string): Id | undefined {
  const [, other] = /^Not (.+)/.exec(word) ?? [];
  const wanted = stem(other ?? word);
  const named = (test: (name: string) => boolean): Id | undefined =>
    roles.find(({ id, label }) => [label, id].map(stem).some(test))?.id;
  const found = wanted
    ? (named((name) => name === wanted) ?? named((name) => wanted.length > 3 && name.startsWith(wanted)))
    : undefined;
  return other && found ? roles.find(({ id }) => id !== found)?.id : found;
}

/** The role that the file names, or else the first that suits one model or several. */
export function roleFor({ roles }: Pick<RuleSet, 'roles'>, { role = '', count }: { role?: string; count: number }): Id {
  return roleNamed({ roles }, role) ?? (roles.find(({ members }) => Boolean(members) === count > 1) ?? roles[0]).id;
}

/** A rule set with no stats takes those of the file that are figures. Any other that it lacks goes to the notes. */
export function statDestination({ stats }: RuleSet, spelling: string, values: string[] = []): Destination {
  const stat = matchStat(spelling, stats);
  if (stat) return `stat:${stat.id}`;
  return stats.length === 0 && values.every(isStatValue) ? 'newStat' : 'notes';
}

/** The fields that a file can fill: those of the form, and titles such as the leader's. */
export function importedFields(rules: RuleSet, role?: Id): Field[] {
  const owner = { kind: 'character', role } as const;
  return [...typedFields(rules, owner), ...fieldsFor(rules, owner).filter(isTitle)];
}

/** What a column can fill, beyond the profile. */
export function columnTargets(rules: RuleSet): { value: Destination; label: string; names: string[] }[] {
  return [
    ...characterCounters(rules).map(({ id, label, short = label }) => ({
      value: `counter:${id}` as const,
      label,
      names: [id, label, short],
    })),
    ...importedFields(rules).map(({ id, label }) => ({
      value: `field:${id}` as const,
      label,
      names: [id, label],
    })),
    { value: 'marks', label: 'Marks', names: ['Marks', 'Injuries', 'Skills', 'Spells', 'Advances'] },
    { value: 'player', label: 'Player', names: ['Player', 'Owner', 'Coach'] },
  ];
}

export function columnDestination(rules: RuleSet, heading: string): Destination {
  const key = (name: string): string => bareName(name).replace(/^(xp|exp|experiencepoints)$/, 'experience');
  const target = columnTargets(rules).find(({ names }) => names.some((name) => key(name) === key(heading)));
  return target?.value ?? (/^status$/i.test(heading) ? 'nowhere' : 'notes');
}

/** Each stat or extra column that these characters have, with its values. */
export function valuesBy(characters: ImportedCharacter[], part: 'stats' | 'extra'): Map<string, string[]> {
  const cells = characters.flatMap((character) => Object.entries(character[part] ?? {}));
  return rollup(
    cells,
    (alike) => alike.map(([, value]) => value),
    ([name]) => name,
  );
}

/** The rules with the stats that are to be added, and where each of the file's stats then goes. */
export function withNewStats(
  rules: RuleSet,
  values: Map<string, string[]>,
  chosen: (spelling: string) => Destination,
): { rules: RuleSet; destinations: Map<string, Destination> } {
  const added: RuleSet['stats'] = [];
  const destinations = new Map<string, Destination>();
  for (const [spelling, written] of values) {
    const destination = chosen(spelling);
    // Two spellings of one stat, such as Save and Sv, become one.
    if (destination === 'newStat' && !matchStat(spelling, added))
      added.push(statLike(spelling, written, [...rules.stats, ...added]));
    destinations.set(spelling, destination === 'newStat' ? `stat:${matchStat(spelling, added)?.id}` : destination);
  }
  return { rules: added.length > 0 ? { ...rules, stats: [...rules.stats, ...added] } : rules, destinations };
}

/** Whether our own export says that the character has left the campaign. */
export function hasLeft({ fates }: RuleSet, { extra = {} }: ImportedCharacter): boolean {
  const status = Object.entries(extra).find(([heading]) => /^status$/i.test(heading))?.[1] ?? '';
  return [...fates.map(({ label }) => label), 'Dead', 'Retired'].some((label) => bareName(label) === bareName(status));
}
