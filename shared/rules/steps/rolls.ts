import { fingerprint } from '../../base/hash.ts';
import { id, name } from '../../base/schemas.ts';
import { spaced } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { rangeLabel } from '../../dice/coverage.ts';
import { parseDice } from '../../dice/dice.ts';
import { labelIn, ruleName, ruleOf } from '../../model/attributes.ts';
import { amount, doc, maybe, template, variable } from '../../model/notation.ts';
import { reroll, rowsOf } from '../../model/table.ts';
import { askTotal } from '../asking.ts';
import { resultAt } from '../odds.ts';
import { diceFrom, enterRow, rollOn } from '../tables.ts';
import { stepKind } from './kind.ts';
import { pool } from './pool.ts';
import { share } from './share.ts';

const roll = stepKind('roll', {
  fields: (steps) => ({
    table: maybe(id, 'A table of the rule set. Or give `dice`'),
    dice: z.optional(name),
    label: z.optional(template),
    rows: maybe(rowsOf(steps), 'A small table of its own, for `dice`'),
    reroll: z.optional(reroll),
    bind: maybe(variable, 'Names the total'),
    unapplied: maybe(z.boolean(), 'Only name the result. A `row` step can apply it later'),
  }),
  run({ table, dice, rows, reroll, unapplied, bind, ...step }, context) {
    const label = step.label ? context.text(step.label) : context.at.title || (dice ?? '');
    // Named for what it asks, so that it never inherits the dice of a neighbour that is skipped.
    const id = `${dice}-${fingerprint([step.label, bind, step.when, rows?.[0]?.title]).toString(36)}`;
    if (!table && !rows) return void context.bind(bind, askTotal(context, { name: id, label }, diceFrom(dice)));
    const rule = table ? ruleOf(context.rules.tables, table, 'table') : { id, name: label, dice, rows: rows ?? [] };
    context.bind(bind, context.target() ? rollOn(context, rule, { reroll, unapplied }) : 0);
  },
  check({ table, dice, label, rows, reroll, bind }, scope) {
    if (!table === !dice) scope.problem('A roll takes either a table or dice.');
    if (reroll && !table && !rows) scope.problem('Only a roll on rows can be rolled again.');
    const rule = scope.refer('tables', table);
    if (rule && !rule.dice) scope.problem(`${rule.name} has no dice to roll.`);
    if (rule) scope.needs(rule.for ?? 'character');
    if (rows) scope.table({ id: '', name: label ?? dice ?? '', dice, rows });
    else if (dice && !parseDice(dice)) scope.problem(`"${dice}" is not dice.`);
    scope.template(label);
    const rolled = scope.within().bind('total', 'int');
    rolled.expression(reroll?.when, 'bool');
    rolled.template(reroll?.because);
    scope.bind(bind, 'int');
  },
  say({ table, dice = '', rows, bind }, wording) {
    // Dice that only give an amount are named where it is used: "misses the next D3 games".
    const isAmount = bind && !table && !rows;
    wording.call(bind, isAmount ? dice : `the ${spaced(bind ?? '')} roll`.replace('roll roll', 'roll'));
    if (isAmount) return '';
    if (table) return `roll on ${ruleName(wording.rules.tables, table)}`;
    const outcomes = rows?.map((row) => `${rangeLabel(row)}: ${wording.steps(row.steps) || 'nothing'}`);
    return outcomes ? `roll ${dice} (${outcomes.join('. ')})` : `roll ${dice}`;
  },
  skipped: () => 0,
});

const row = stepKind('row', {
  fields: () => ({ table: id, total: doc(amount, 'Apply this row, with no roll') }),
  run(step, context) {
    if (!context.target()) return;
    const table = ruleOf(context.rules.tables, step.table, 'table');
    const total = context.number(step.total);
    const { title = total, steps = [] } = resultAt(table, total) ?? {};
    const isNamedByMark = steps.some(
      (one) => one.do === 'mark' && !one.when && labelIn(context.rules.marks, one.mark ?? '') === title,
    );
    if (!isNamedByMark) context.note(`${table.name}: ${title}`);
    enterRow(context, table, total);
  },
  check({ table, total }, scope) {
    const rule = scope.refer('tables', table);
    if (rule) scope.needs(rule.for ?? 'character');
    scope.amount(total);
  },
  say: ({ table, total }, wording) => `apply row ${wording.value(total)} of ${ruleName(wording.rules.tables, table)}`,
});

export const rollSteps = { roll, row, pool, share };
