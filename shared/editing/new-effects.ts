import type { RuleSet } from '../model/rule-set.ts';
import { writeCondition } from './conditions.ts';
import type { Effect } from './effect-kinds.ts';
import type { Provisions } from './provisions.ts';
import { changeable, worseBy } from './stats.ts';

interface Offer {
  label: string;
  /** It makes sense for a force too. */
  anyone?: boolean;
  /** Whether the rule set has what it needs, if that cannot be provided. */
  needs?(rules: RuleSet): unknown;
  /** `title` is that of the row that it is added to. */
  make(provisions: Provisions, title: string): Effect;
}

const lastTable = (rules: RuleSet): string => rules.tables.findLast(({ dice }) => dice)?.id ?? '';

function purse(provisions: Provisions): string {
  const known = provisions.rules.counters?.find(({ on, hidden }) => on === 'force' && !hidden);
  return known?.id ?? provisions.counter('Money', 'force');
}

/** What "Add an effect" offers, commonest first, each as its form starts. */
export const NEW_EFFECTS: Offer[] = [
  {
    label: 'Change a stat',
    make({ rules }: Provisions, title: string): Effect {
      const [stat] = changeable(rules);
      return { kind: 'stats', stats: stat ? { [stat.id]: worseBy(stat, 1) } : {}, label: title ? undefined : 'Injury' };
    },
  },
  { label: 'Miss games', make: (_, title) => ({ kind: 'miss', amount: 1, label: title ? undefined : 'Recovery' }) },
  {
    label: 'Gain a trait',
    make: (provisions, title) => ({ kind: 'trait', mark: provisions.mark(title || 'A trait') }),
  },
  { label: 'Die', make: (provisions) => provisions.death() },
  { label: 'Be captured', make: (provisions) => provisions.capture() },
  { label: 'Lose equipment', anyone: true, make: () => ({ kind: 'lose', how: 'all' }) },
  {
    label: 'Change a counter',
    anyone: true,
    make(provisions: Provisions): Effect {
      const known = provisions.rules.counters?.find(({ id, hidden }) => !hidden && id !== provisions.members);
      return { kind: 'counter', counter: known?.id ?? provisions.counter('Experience', 'character'), amount: 1 };
    },
  },
  {
    label: 'Roll on another table',
    anyone: true,
    needs: lastTable,
    make: (provisions) => ({ kind: 'table', table: lastTable(provisions.rules) }),
  },
  {
    label: 'Roll a further die',
    anyone: true,
    make: () => ({
      kind: 'roll',
      dice: 'D6',
      rows: [
        { from: 1, to: 3, title: '' },
        { from: 4, to: 6, title: '' },
      ],
    }),
  },
  {
    label: 'Offer a choice',
    anyone: true,
    make: () => ({
      kind: 'choice',
      label: 'Which does he choose?',
      bind: 'choice',
      options: [1, 2].map((number) => ({ value: `option${number}`, label: `Option ${number}` })),
    }),
  },
  {
    label: 'Pay, or suffer',
    anyone: true,
    make: (provisions) => ({ kind: 'pay', counter: purse(provisions), amount: 10, paid: [], unpaid: [] }),
  },
  {
    label: 'Only if…',
    anyone: true,
    make: () => ({ kind: 'if', test: writeCondition({ kind: 'result', result: 'loss' }), then: [], otherwise: [] }),
  },
  { label: 'Leave the campaign', make: (provisions) => provisions.leaving(provisions.fate('Retired')) },
  { label: 'Lose a trait or injury', make: () => ({ kind: 'healOne', how: 'ask' }) },
  { label: 'Gain an item', anyone: true, make: () => ({ kind: 'give', item: '' }) },
  { label: 'Do something several times', anyone: true, make: () => ({ kind: 'repeat', amount: 2, steps: [] }) },
  {
    label: 'Apply a row of a table',
    anyone: true,
    needs: lastTable,
    make: (provisions) => ({ kind: 'row', table: lastTable(provisions.rules), amount: 1 }),
  },
  { label: 'Affect whoever felled him', make: () => ({ kind: 'attacker', steps: [] }) },
  { label: 'Write a note', anyone: true, make: () => ({ kind: 'note', text: '' }) },
];
