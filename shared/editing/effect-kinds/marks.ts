import type { Id } from '../../base/schemas.ts';
import { choiceOf, clockLabels, type Clock, type Control } from '../controls.ts';
import { amountOf, type Quantity } from '../quantity.ts';
import { changeable, worseBy } from '../../rules/stats.ts';
import { effectKind, labelled, type FormContext } from './kind.ts';

function labelBox(label = '', { site, set }: FormContext<{ label?: string }>): Control {
  const placeholder = site.title ? `Called “${site.title}”` : undefined;
  return {
    type: 'template',
    label: 'What the roster calls it',
    placeholder,
    value: label,
    onchange: (label) => set({ label }),
  };
}

const stats = effectKind<{ stats: Record<Id, number>; label?: string; clock?: Clock; amount?: Quantity }>({
  offers: [
    {
      label: 'Change a stat',
      make({ rules }, { title }) {
        const [stat] = changeable(rules);
        return { stats: stat ? { [stat.id]: worseBy(stat, 1) } : {}, label: title ? undefined : 'Injury' };
      },
    },
  ],
  write: ({ stats, label, clock, amount = 1 }) =>
    labelled({ do: 'mark', stats, ...(clock && { lasts: { clock, count: amountOf(amount) } }) }, label),
  read(step, { quantity }) {
    if (step.do !== 'mark' || !step.stats) return;
    const fixed = Object.entries(step.stats).filter(([id, by]) => typeof by === 'number' && !id.includes('{'));
    const lasts = step.lasts && { clock: step.lasts.clock, amount: quantity(step.lasts.count) };
    return { stats: Object.fromEntries(fixed) as Record<Id, number>, label: step.label, ...lasts };
  },
  form({ stats, label, clock, amount = 1 }, context) {
    const { rules, set } = context;
    return [
      { type: 'stats', label: 'Stats', value: stats, onchange: (stats) => set({ stats }) },
      choiceOf('How long', clockLabels(rules), clock ?? 'always', (clock) =>
        set(clock === 'always' ? { clock: undefined, amount: undefined } : { clock }),
      ),
      clock && { type: 'amount', label: 'How many', value: amount, onchange: (amount) => set({ amount }) },
      labelBox(label, context),
    ];
  },
});

const miss = effectKind<{ amount: Quantity; label?: string; inPeriods?: boolean }>({
  offers: [{ label: 'Miss games', make: (_, { title }) => ({ amount: 1, label: title ? undefined : 'Recovery' }) }],
  write: ({ amount, label, inPeriods }) =>
    labelled(
      { do: 'mark', out: true, lasts: { clock: inPeriods ? 'periods' : 'battles', count: amountOf(amount) } },
      label,
    ),
  read: (step, { quantity }) =>
    step.do === 'mark' && {
      amount: quantity(step.lasts?.count),
      label: step.label,
      ...(step.lasts?.clock === 'periods' && { inPeriods: true }),
    },
  form: ({ amount, label, inPeriods }, context) => [
    inPeriods ? 'Misses' : 'Misses the next',
    { type: 'amount', label: 'Games missed', value: amount, onchange: (amount) => context.set({ amount }) },
    choiceOf(
      'Counted in',
      {
        battles: amount === 1 ? 'game' : 'games',
        periods: `${context.rules.period.toLowerCase()}s, counting this one`,
      },
      inPeriods ? 'periods' : 'battles',
      (clock) => context.set({ inPeriods: clock === 'periods' || undefined }),
    ),
    labelBox(label, context),
  ],
});

/** Loses every mark of one kind, or, without `mark`, one mark that is picked. */
const heal = effectKind<{ mark?: Id; how?: 'ask' | 'random' | 'all'; as?: string; question?: string }>({
  offers: [{ label: 'Lose a trait or injury', make: () => ({ how: 'ask' }) }],
  write: ({ mark, how = 'ask', as = 'chosen', question = 'Which mark is lost?' }) =>
    mark
      ? { do: 'unmark', mark }
      : labelled({ do: 'pick', from: 'marks', as, how, steps: [{ do: 'unmark', which: as }] }, question),
  read(step) {
    if (step.do === 'unmark') return { mark: step.mark };
    return step.do === 'pick' && { how: step.how, as: step.as, question: step.label ?? '' };
  },
  form({ mark, how = 'ask' }, { rules, set }) {
    const picks = { ask: 'a mark of the player’s choice', random: 'a random mark', all: 'every mark' };
    const kinds = Object.fromEntries((rules.marks ?? []).map(({ id, label }) => [`mark ${id}`, label]));
    const choose = (chosen: string): void =>
      set(
        chosen in picks
          ? { mark: undefined, how: chosen as keyof typeof picks }
          : { mark: chosen.slice('mark '.length) },
      );
    return ['Loses', choiceOf<string>('Mark lost', { ...picks, ...kinds }, mark ? `mark ${mark}` : how, choose)];
  },
});

export const markEffects = { stats, miss, heal };
