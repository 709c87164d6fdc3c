import { listOf, nameOf, textOf, type Element } from './elements.ts';
import { bareName, isStatValue, knownStat } from './stats.ts';

export interface StatLine {
  name: string;
  stats: Record<string, string>;
}

const MODEL_PROFILE = /^(unit|model|operative|fighter|hero|warrior|character|player|vehicle|walker|ship)s?$/;
const OTHER_PROFILE = /weapon|abilit|track|damage|maximum/;
/** Weapons have Strength and Attacks too, but none of these. */
const BODY_STATS = new Set(['T', 'W', 'Ld', 'Sv', 'H', 'HP', 'C', 'Armour', 'Front']);
/** No weapon has this many figures, so a profile that does is a model's in any language. */
const MANY_FIGURES = 7;
const LONGEST_STAT = 20;
const MAXIMUMS =
  /^max(?:imums?|ima)?\b\W*(.*)$|^(.*?)\W*\bmax(?:imums?|ima)?\b\W*(?:stats|profile|characteristics)?\W*$/i;

export function characteristicsOf(profile: Element): [name: string, value: string][] {
  const characteristics = listOf(profile, 'characteristics', 'characteristic');
  return characteristics.map((each) => [textOf(each, 'name'), textOf(each, '$text', 'value')]);
}

/** Such as "Unit" or "Ranged Weapons". Each version of the format keeps it elsewhere. */
export const kindOf = (profile: Element): string => textOf(profile, 'typeName', 'profileTypeName', 'type');

export function isStatLine(profile: Element): boolean {
  const kind = bareName(kindOf(profile));
  const entries = characteristicsOf(profile);
  if (entries.length < 3 || OTHER_PROFILE.test(kind)) return false;
  // A profile that says it is a model's may have words in its stats, as in "+2 Dice".
  if (MODEL_PROFILE.test(kind)) return entries.filter(([, value]) => value.length <= LONGEST_STAT).length >= 3;
  const numeric = entries.filter(([, value]) => isStatValue(value));
  const known = numeric.flatMap(([name]) => knownStat(name) ?? []);
  const byStats = known.length >= 3 && known.some((stat) => BODY_STATS.has(stat));
  return byStats || numeric.filter(([, value]) => /\d/.test(value)).length >= MANY_FIGURES;
}

/** The stat lines among an entry's profiles. One such as "Human max" is nobody's own, but does name a race. */
export function linesAmong(profiles: Element[], owner: string): { lines: StatLine[]; race?: string } {
  const all = profiles
    .filter(isStatLine)
    .map((profile) => ({ name: nameOf(profile), stats: Object.fromEntries(characteristicsOf(profile)) }));
  const maximums = all.filter(({ name }) => name !== owner && MAXIMUMS.test(name.slice(0, 100)));
  const [, after, before] = MAXIMUMS.exec(maximums[0]?.name.slice(0, 100) ?? '') ?? [];
  return { lines: all.filter((line) => !maximums.includes(line)), race: after || before || undefined };
}
