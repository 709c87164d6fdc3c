import type { Id } from '../../base/schemas.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Reroll, Row } from '../../model/table.ts';
import type { Control } from '../controls.ts';
import { amountOf, type Quantity } from '../quantity.ts';
import { effectKind, labelled, type FormContext } from './kind.ts';

const lastTable = (rules: RuleSet): Id => rules.tables.findLast(({ dice }) => dice)?.id ?? '';

const tableChoice = (table: Id, { rules, set }: FormContext<{ table: Id }>): Control => ({
  type: 'choice',
  label: 'Table',
  options: rules.tables.map(({ id, name }) => ({ value: id, label: name })),
  value: table,
  onchange: (table) => set({ table }),
});

function rerollOn({ tables }: RuleSet, table: Id): Reroll {
  const lowest = tables.find(({ id }) => id === table)?.rows[0]?.from ?? 1;
  return { when: `total in [${lowest}]`, because: 'That result does not count here' };
}

const table = effectKind<{ table: Id; reroll?: Reroll }>({
  offers: [
    {
      label: 'Roll on another table',
      anyone: true,
      needs: lastTable,
      make: ({ rules }) => ({ table: lastTable(rules) }),
    },
  ],
  write: ({ table, reroll }) => ({ do: 'roll', table, ...(reroll && { reroll }) }),
  read: (step) => step.do === 'roll' && { table: step.table ?? '', reroll: step.reroll },
  form: ({ table, reroll }, context) => [
    'Rolls on',
    tableChoice(table, context),
    {
      type: 'tick',
      label: reroll ? 'Roll again if' : 'Roll again on some results…',
      value: reroll !== undefined,
      onchange: (on) => context.set({ reroll: on ? (reroll ?? rerollOn(context.rules, table)) : undefined }),
    },
    reroll && {
      type: 'condition',
      label: 'Condition',
      rolled: true,
      value: reroll.when,
      onchange: (when) => context.set({ reroll: { ...reroll, when } }),
    },
    reroll && {
      type: 'template',
      label: 'Why',
      value: reroll.because,
      onchange: (because) => context.set({ reroll: { ...reroll, because } }),
    },
  ],
});

const HALVES = [
  { from: 1, to: 3, title: '' },
  { from: 4, to: 6, title: '' },
];

const roll = effectKind<{ dice: string; label?: string; rows: Row[] }>({
  offers: [{ label: 'Roll a further die', anyone: true, make: () => ({ dice: 'D6', rows: HALVES }) }],
  write: ({ dice, label, rows }) => labelled({ do: 'roll', dice, rows }, label),
  read: (step) => step.do === 'roll' && { dice: step.dice ?? '', label: step.label, rows: step.rows ?? [] },
  form: ({ dice, label = '', rows }, { set }) => [
    'Rolls',
    { type: 'dice', label: 'Further dice', value: dice, onchange: (dice) => set({ dice }) },
    { type: 'template', label: 'What the roll is for', value: label, onchange: (label) => set({ label }) },
    { type: 'rows', label: 'Results', dice, value: rows, onchange: (rows) => set({ rows }) },
  ],
});

const row = effectKind<{ table: Id; amount: Quantity }>({
  offers: [
    {
      label: 'Apply a row of a table',
      anyone: true,
      needs: lastTable,
      make: ({ rules }) => ({ table: lastTable(rules), amount: 1 }),
    },
  ],
  write: ({ table, amount }) => ({ do: 'row', table, total: amountOf(amount) }),
  read: (step, { quantity }) => step.do === 'row' && { table: step.table, amount: quantity(step.total) },
  form: ({ table, amount }, context) => [
    'Applies row',
    { type: 'amount', label: 'Row', value: amount, onchange: (amount) => context.set({ amount }) },
    'of',
    tableChoice(table, context),
  ],
});

export const rollEffects = { table, roll, row };
