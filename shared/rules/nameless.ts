import { isObject, type Json } from '../base/json.ts';
import { capitalised, spaced } from '../base/words.ts';
import type { RuleSet } from '../model/rule-set.ts';

/** Something that people would have to know by a blank. */
export interface Nameless {
  section: keyof RuleSet;
  /** Of the rule that it is, or is part of. */
  id: string;
  name: string;
  message: string;
}

/** The lists inside a rule whose members have names of their own. */
const INNER_LISTS = ['ways', 'options', 'columns', 'entries', 'skills', 'kinds'];
const OWN_WORDS = { name: 'They have no name.', period: 'They have no word for a stretch of the campaign.' };

const isBlank = (text: unknown): boolean => typeof text === 'string' && text.trim() === '';
const objectsIn = (list: unknown): Json[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** A stat and a matter can have both a name and a label, and need only one of them. */
const nameKey = (section: string, rule: Json): string => ('label' in rule && section !== 'matters' ? 'label' : 'name');

/** Earlier versions saved rules with blank names, so these make no rule set unsound. */
export function namelessIn(rules: RuleSet): Nameless[] {
  const own = (['name', 'period'] as const)
    .filter((section) => isBlank(rules[section]))
    .map((section) => ({ section, id: '', name: 'These rules', message: OWN_WORDS[section] }));
  const inSections = (Object.keys(rules) as (keyof RuleSet)[]).flatMap((section) =>
    objectsIn(rules[section]).flatMap((rule) => {
      const id = String(rule['id']);
      const name = rule[nameKey(section, rule)];
      if (isBlank(name)) return { section, id, name: `One of the ${spaced(section)}`, message: 'It has no name.' };
      return INNER_LISTS.filter((key) =>
        objectsIn(rule[key]).some((member) => isBlank(member[nameKey(key, member)])),
      ).map((key) => ({ section, id, name: String(name), message: `One of its ${key} has no name.` }));
    }),
  );
  return [...own, ...inSections];
}

function withNames(section: string, rule: Json): Json {
  const key = nameKey(section, rule);
  const lists = INNER_LISTS.filter((list) => objectsIn(rule[list]).length > 0).map((list) => [
    list,
    objectsIn(rule[list]).map((member) => withNames(list, member)),
  ]);
  const id = String(rule['id'] ?? rule['value'] ?? '');
  const name = isBlank(rule[key]) && { [key]: capitalised(spaced(id)) || 'Unnamed' };
  return { ...rule, ...Object.fromEntries(lists), ...name };
}

/** The rules with each blank name made from its id, for a campaign that starts from them. */
export function withEveryName(rules: RuleSet): RuleSet {
  const sections = Object.entries(rules)
    .filter(([, list]) => objectsIn(list).length > 0)
    .map(([section, list]) => [section, objectsIn(list).map((rule) => withNames(section, rule))]);
  const period = isBlank(rules.period) ? 'Period' : rules.period;
  return { ...withNames('', rules), ...Object.fromEntries(sections), period };
}
