import { z } from '../shared/base/zod.ts';
import { ruleSet } from '../shared/rules/schema.ts';

export const SCHEMA_FILE = 'docs/rules.schema.json';

export function rulesSchema(): object {
  return { title: 'A Muster Roll rules file', ...z.toJSONSchema(ruleSet) };
}
