import { greatest, sum } from 'd3-array';
import { joinList } from '../../base/typed.ts';
import { firstFree, folded } from '../../base/words.ts';
import { labelIn } from '../../model/attributes.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Account } from './account.ts';
import { markHeaded } from './listed-marks.ts';
import type { ImportedCharacter, ImportedUnit } from './roster.ts';

const distinct = (names: string[]): string[] => [...new Map(names.map((name) => [folded(name), name])).values()];

/** A list as text gives only the heading over a unit, which is no keyword unless the rules know it as one. */
function keywordsOf({ fields, units }: RuleSet, { role, keywords = [] }: ImportedCharacter): string[] {
  if (keywords.length > 1 || !role || keywords[0] !== role) return keywords;
  const known = fields?.find(({ id }) => id === units?.keywords)?.suggestions;
  return known?.filter((name) => sureMatch([{ name }], role)) ?? [];
}

/** It has the stats and keywords of the models that it pays most for. Its size and keywords become columns. */
function asOne(rules: RuleSet, { name, type, entries, picks }: ImportedUnit): ImportedCharacter[] {
  const main = greatest(entries, ({ points }) => points);
  if (!main) return [];
  const { unit, unitNumber, role, keywords, ...rest } = main;
  const models = sum(entries, ({ count }) => count);
  const columns = [
    [rules.units?.keywords, joinList(keywordsOf(rules, main))],
    [rules.units?.models, String(models)],
  ].flatMap(([field, value]) => (field && value ? [[labelIn(rules.fields, field), value]] : []));
  const marked = picks.filter(({ heading }) => markHeaded(rules, heading));
  const items = distinct(entries.flatMap(({ items }) => items));
  return [
    {
      ...rest,
      name,
      type,
      count: 1,
      points: sum(entries, ({ points }) => points),
      items: items.filter((item) => !marked.some((pick) => pick.name === item)),
      marks: [...entries.flatMap(({ marks = [] }) => marks), ...marked],
      notes: distinct(entries.flatMap(({ notes }) => notes ?? [])).join('\n'),
      extra: Object.assign(Object.fromEntries(columns), ...entries.map(({ extra }) => extra)),
    },
  ];
}

/** Whom a file brings. Where the rules keep whole units, each is one character, with a name of its own. */
export function charactersFor(rules: RuleSet, { roster: { characters }, units }: Account): ImportedCharacter[] {
  if (!rules.units) return characters;
  const whole = units ?? characters.map((one) => ({ name: one.name, type: one.type, entries: [one], picks: [] }));
  const taken = new Set<string>();
  return whole
    .flatMap((unit) => asOne(rules, unit))
    .map((unit) => {
      const keyOf = (name: string): string => folded(`${unit.force} ${name}`);
      const name = firstFree(
        unit.name,
        (copy) => `${unit.name} ${copy}`,
        (wanted) => taken.has(keyOf(wanted)),
      );
      taken.add(keyOf(name));
      return { ...unit, name };
    });
}
