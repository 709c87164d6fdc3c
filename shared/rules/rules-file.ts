import { readJsonObject } from '../import/json.ts';
import { checkSize } from '../import/limits.ts';
import { refuse } from '../refusal.ts';
import { conform } from '../schema-errors.ts';
import { requireSound } from './checker.ts';
import { ruleSet, type RuleSet } from './schema.ts';

/** Gives data as a rule set that is both well formed and sound, or refuses with the first fault. */
export function soundRules(data: unknown): RuleSet {
  const rules = conform(ruleSet, data, 'The rules are not well formed');
  requireSound(rules);
  return rules;
}

/** Reads a rules file, which may come from a stranger. */
export function readRulesFile(bytes: Uint8Array): RuleSet {
  checkSize('rule set', bytes.length);
  const data = readJsonObject(bytes, 'rules file');
  if ('journal' in data) refuse('It is a campaign, not a rules file.');
  if (!('tables' in data)) refuse('It is not a rules file.');
  if (Number(data['format']) > 1) refuse('It was saved by a newer version of Muster Roll. Update this one to use it.');
  return soundRules(data);
}
