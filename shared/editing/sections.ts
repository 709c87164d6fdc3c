import { dequal } from 'dequal/lite';
import { checkSize } from '../base/files.ts';
import { readJsonObject } from '../base/json.ts';
import { conform } from '../base/schemas.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { ruleSet } from '../rules/schema.ts';

export type Section = keyof RuleSet;

/** What an edit records. It cannot take a section out, so one that has gone is recorded as empty. */
export function changedSections(saved: RuleSet, edited: RuleSet): Partial<RuleSet> {
  // The service reads them back in the schema's order, and the summary that lists them must come out the same.
  const sections = Object.keys(ruleSet.shape) as Section[];
  const changes = sections.flatMap((section) => {
    const blank = Array.isArray(saved[section] ?? edited[section]) ? [] : '';
    const was = saved[section] ?? blank;
    const now = edited[section] ?? blank;
    return dequal(was, now) ? [] : [[section, now]];
  });
  return Object.fromEntries(changes);
}

/** The text of a rules file, or of one section of it. */
export function rulesText(rules: RuleSet, section?: Section): string {
  return `${JSON.stringify(section ? { [section]: rules[section] ?? [] } : rules, null, 2)}\n`;
}

/** The rules with that text in place. It must be well formed; whether it is sound is the checker's business. */
export function withText(rules: RuleSet, text: string, section?: Section): RuleSet {
  checkSize('rule set', text.length);
  const data = readJsonObject(new TextEncoder().encode(text), 'JSON object');
  return conform(ruleSet, section ? { ...rules, ...data } : data, 'The rules are not well formed');
}
