import { checkSize } from '../base/files.ts';
import { readJsonObject } from '../base/json.ts';
import { conform } from '../base/schemas.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { ruleSet } from '../rules/schema.ts';

export type Section = keyof RuleSet;

/** The text of a rules file, or of one section of it. */
export function rulesText(rules: RuleSet, section?: Section): string {
  return `${JSON.stringify(section ? { [section]: rules[section] ?? [] } : rules, null, 2)}\n`;
}

/** What the JSON page shows. `basedOn` is the app's own book-keeping, so it is left out, and `withText` puts it back. */
export const editableJson = (rules: RuleSet, section?: Section): string =>
  rulesText({ ...rules, basedOn: undefined }, section);

/** The rules with that text in place. It must be well formed; whether it is sound is the checker's business. */
export function withText(rules: RuleSet, text: string, section?: Section): RuleSet {
  checkSize('rule set', text.length);
  const data = readJsonObject(new TextEncoder().encode(text), 'JSON object');
  const read = conform(ruleSet, section ? { ...rules, ...data } : data, 'The rules are not well formed');
  return rules.basedOn && read.id === rules.id ? { basedOn: rules.basedOn, ...read } : read;
}
