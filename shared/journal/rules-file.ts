import { checkSize } from '../base/files.ts';
import { readJsonObject } from '../base/json.ts';
import { refuse } from '../base/refusal.ts';
import { conform } from '../base/schemas.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { requireSound } from '../rules/checker.ts';
import { ruleSet } from '../rules/schema.ts';
import { FORMAT } from './entry.ts';
import { migratedRules } from './migration/index.ts';

/** Gives data as a rule set that is both well formed and sound, or refuses with the first fault. */
export function soundRules(data: object): RuleSet {
  const rules = conform(ruleSet, migratedRules({ ...data }), 'The rules are not well formed');
  requireSound(rules);
  return rules;
}

/** Reads a rules file, which may come from a stranger. */
export function readRulesFile(bytes: Uint8Array): RuleSet {
  checkSize('rule set', bytes.length);
  const data = readJsonObject(bytes, 'rules file');
  if ('journal' in data) refuse('It is a campaign, not a rules file.');
  if (!('tables' in data)) refuse('It is not a rules file.');
  if (Number(data['format']) > FORMAT)
    refuse('It was saved by a newer version of Muster Roll. Update this one to use it.');
  return soundRules(data);
}
