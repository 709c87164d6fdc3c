import { nameOf, textOf, type Element } from './elements.ts';
import { characteristicsOf, isStatLine, kindOf } from './profiles.ts';
import { isStatValue } from './stats.ts';

/** What a file says of a special rule, an ability or a weapon. */
export interface Definition {
  name: string;
  /** What the file calls a profile of its kind, such as "Ranged Weapons". A special rule has none. */
  kind?: string;
  text?: string;
  profile?: { label: string; value: string }[];
}

/** A profile whose one value is words is a rule. */
function fromProfile(element: Element): Definition {
  const named = { name: nameOf(element), kind: kindOf(element) };
  const all = characteristicsOf(element);
  const profile = all.flatMap(([label, value]) => (value ? { label, value } : []));
  const [, only = ''] = all[0] ?? [];
  return all.length > 1 || (only && isStatValue(only)) ? { ...named, profile } : { ...named, text: only };
}

/** Everything that an entry's rules and profiles define, apart from its stat lines. */
export function definitionsIn(rules: Element[], profiles: Element[]): Definition[] {
  return [
    ...rules.map((rule) => ({ name: nameOf(rule), text: textOf(rule, 'description') })),
    ...profiles.filter((profile) => !isStatLine(profile)).map(fromProfile),
  ];
}

/** Those that say anything, once each. Two that share a name and differ are both kept. */
export function glossaryOf(definitions: Definition[]): Definition[] {
  const said = [...new Set(definitions)].filter(({ text, profile }) => text || profile?.length);
  return [...new Map(said.map((definition) => [JSON.stringify(definition), definition])).values()];
}

/** The names of the special rules and abilities among them. */
export const ruleNames = (definitions: Definition[]): string[] => [
  ...new Set(definitions.flatMap(({ name, profile }) => (profile ? [] : name))),
];
