import type { RuleSet } from '../model/rule-set.ts';
import type { Row } from '../model/table.ts';
import type { Budget } from './budget.ts';
import { stepsIn } from './nested-steps.ts';
import { rowAt } from './odds.ts';
import { literalOf, syntaxOf } from './syntax.ts';

function rowsAppliedBy(row: Row, { tables }: RuleSet, budget: Budget): Row[] {
  const steps = stepsIn(row.steps);
  budget.spend(1 + steps.length);
  return steps.flatMap((step) => {
    if (step.do !== 'row') return [];
    const total = typeof step.total === 'number' ? step.total : literalOf(syntaxOf(step.total));
    const rows = tables.find(({ id }) => id === step.table)?.rows ?? [];
    budget.spend((tables.length + rows.length) / 50);
    return (typeof total === 'number' && rowAt(rows, total)) || [];
  });
}

/** Whether a row leads back to itself by applying rows, with no roll to choose another. */
export function appliesItself(row: Row, rules: RuleSet, budget: Budget): boolean {
  const reached = new Set(rowsAppliedBy(row, rules, budget));
  for (const other of reached) for (const next of rowsAppliedBy(other, rules, budget)) reached.add(next);
  return reached.has(row);
}
