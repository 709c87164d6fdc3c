import type { z } from '../../base/zod.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { ruleSet } from '../../rules/schema.ts';
import { steps } from '../../rules/steps/index.ts';
import { docOf, fieldsOf, shapeOf, type Schema } from './shapes.ts';

const anyStep = ((steps as z.ZodMiniLazy)._zod.innerType as z.ZodMiniArray<z.ZodMiniUnion>).def.element;

/** The schema of each kind of step, by its `do`. */
export const STEP_SCHEMAS: Record<string, Schema> = Object.fromEntries(
  anyStep.def.options.map((schema) => [(fieldsOf(schema)['do'] as z.ZodMiniLiteral).def.values[0], schema]),
);

export const sectionSchema = (section: keyof RuleSet): Schema => ruleSet.shape[section];

/** That of one rule of a section. A section that is not a list is its own one rule. */
export function ruleSchema(section: keyof RuleSet): Schema {
  const shape = shapeOf(sectionSchema(section));
  return shape.is === 'list' ? shape.of : sectionSchema(section);
}

/** Whether a section is a list of rules whose ids nobody has to see. Any other is edited whole. */
export function hasPageForEach(section: keyof RuleSet): boolean {
  const id = shapeOf(sectionSchema(section)).is === 'list' && fieldsOf(ruleSchema(section))['id'];
  return Boolean(id && !docOf(id));
}
