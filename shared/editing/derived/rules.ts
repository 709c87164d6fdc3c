import type { Id } from '../../base/schemas.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { ruleSchema } from './schemas.ts';
import { fieldsOf, isOptional } from './shapes.ts';
import { startOf } from './starts.ts';

/** A rule for any section, with just the fields that it needs. */
export function newRule(rules: RuleSet, section: keyof RuleSet, id: Id): unknown {
  const schema = ruleSchema(section);
  const [naming] = Object.entries(fieldsOf(schema)).filter(
    ([key, field]) => ['name', 'label'].includes(key) && !isOptional(field),
  );
  const given = { id, ...(naming && { [naming[0]]: 'New rule' }) };
  return startOf(schema, { rules, section, rule: given, path: [] }, given);
}
