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
const MAXIMUMS =
  /^max(?:imums?|ima)?\b\W*(.*)$|^(.*?)\W*\bmax(?:imums?|ima)?\b\W*(?:stats|profile|characteristics)?\W*$/i;
const CURRENCIES = [/^(pts?|points?)$/, /point|gold|^gc$|cred|ducat|cost/, /^(pl|power)/];

export function characteristicsOf(profile: Element): [name: string, value: string][] {
  const characteristics = listOf(profile, 'characteristics', 'characteristic');
  return characteristics.map((each) => [textOf(each, 'name'), textOf(each, '$text', 'value')]);
}

function statLines(profile: Element): StatLine[] {
  const kind = bareName(textOf(profile, 'typeName', 'profileTypeName', 'type'));
  const entries = characteristicsOf(profile);
  if (entries.length < 3 || OTHER_PROFILE.test(kind)) return [];
  const numeric = entries.filter(([, value]) => isStatValue(value));
  const known = numeric.flatMap(([name]) => knownStat(name) ?? []);
  const byStats = known.length >= 3 && known.some((stat) => BODY_STATS.has(stat));
  const byShape = numeric.filter(([, value]) => /\d/.test(value)).length >= MANY_FIGURES;
  const byKind = MODEL_PROFILE.test(kind) && numeric.length >= 3;
  return byKind || byStats || byShape ? [{ name: nameOf(profile), stats: Object.fromEntries(entries) }] : [];
}

/** The stat lines among an entry's profiles. One such as "Human max" is nobody's own, but does name a race. */
export function linesAmong(profiles: Element[], owner: string): { lines: StatLine[]; race?: string } {
  const all = profiles.flatMap(statLines);
  const maximums = all.filter(({ name }) => name !== owner && MAXIMUMS.test(name.slice(0, 100)));
  const [, after, before] = MAXIMUMS.exec(maximums[0]?.name.slice(0, 100) ?? '') ?? [];
  return { lines: all.filter((line) => !maximums.includes(line)), race: after || before || undefined };
}

/** Of the kinds of cost that a game has, the one that models are bought with. */
export function currencyAmong<Cost>(costs: Cost[], name: (cost: Cost) => string): Cost | undefined {
  return CURRENCIES.map((currency) => costs.find((cost) => currency.test(bareName(name(cost))))).find(Boolean);
}

/** A cost goes by its type's id where it has one, since the name beside it varies. */
export function costIn(element: Element, currency: { id: string; name: string }): number | undefined {
  const cost = listOf(element, 'costs', 'cost').find(
    (each) =>
      (currency.id !== '' && textOf(each, 'typeId', 'costTypeId') === currency.id) ||
      bareName(nameOf(each)) === bareName(currency.name),
  );
  const value = Number((cost ? textOf(cost, 'value') : textOf(element, 'points')) || NaN);
  return Number.isFinite(value) ? value : undefined;
}
