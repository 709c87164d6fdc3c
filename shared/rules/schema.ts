import { z } from '../base/zod.ts';
import { ruleEdit, type AnyRule, type RuleEdit } from '../model/rule-edits.ts';
import { ruleSetWith } from '../model/rule-set.ts';
import { steps } from './steps/index.ts';

export const ruleSet = ruleSetWith(steps);

export const ruleSetSections = z.partial(ruleSet);

function isWellFormed({ section, id, now, order }: RuleEdit): boolean {
  if (!Object.hasOwn(ruleSet.shape, section)) return false;
  const schema = ruleSet.shape[section as keyof typeof ruleSet.shape];
  if (id === undefined && !order) return z.safeParse(schema, now).success;
  // A removal or an order fits any section that is a list. All but the roles can be empty.
  if (now === undefined) return section === 'roles' || z.safeParse(schema, []).success;
  return (now as AnyRule | null)?.id === id && z.safeParse(schema, [now]).success;
}

/** The model cannot see inside an edit. Whatever takes one from outside checks it with this. */
export const wellFormedEdit = ruleEdit.check(z.refine(isWellFormed, 'The edited rule is not well formed'));
