import { firstFree } from '../base/words.ts';
import type { NamedExpression } from '../model/named-expression.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { ALLOWED_CALLS } from '../rules/functions.ts';
import { isTaken } from '../rules/named-expressions.ts';
import { namesFor } from '../rules/view-types.ts';
import { freshId } from '../rules/fresh-id.ts';

/** "Is a veteran" as `isAVeteran`, or with a number if that is taken. */
function variableFrom(label: string, taken: string[]): string {
  const stem = freshId(label.slice(0, 30)).replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase());
  const isUsed = (name: string): boolean =>
    isTaken(name) || ALLOWED_CALLS.has(name) || taken.includes(name) || name in namesFor('character');
  return firstFree(stem, (copy) => `${stem}${copy}`, isUsed);
}

export function newExpression({ expressions = [] }: RuleSet, name: string): NamedExpression {
  const taken = expressions.map(({ id }) => id);
  return { id: variableFrom(name, taken), value: 'self.battles >= 3' };
}

export function withParameter(expression: NamedExpression, label: string): NamedExpression {
  const { takes = [] } = expression;
  const taken = takes.map(({ name }) => name);
  return { ...expression, takes: [...takes, { name: variableFrom(label, taken), type: 'int' }] };
}

/** `canRise(stat)`. */
export const callOf = ({ id, takes = [] }: NamedExpression): string =>
  `${id}(${takes.map(({ name }) => name).join(', ')})`;
