import type { Id } from '../base/schemas.ts';
import type { CLOCKS } from '../model/holders.ts';
import { CAPPED_LOSS, type Amount } from '../model/notation.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import { amended, unlessEmpty } from './lists.ts';
import { amountOf, negated, type Quantity } from './quantity.ts';

export type Clock = (typeof CLOCKS)[number];
type Option = NonNullable<Extract<Step, { do: 'ask' }>['options']>[number];

/** What each form holds. Whatever may be dice is called `amount`. */
interface Facts {
  stats: { stats: Record<Id, number>; label?: string; clock?: Clock; amount?: Quantity };
  miss: { amount: Quantity; label?: string };
  trait: { mark: Id };
  heal: { mark: Id };
  healOne: { how: 'ask' | 'random' };
  /** With `members`, a group loses one of them, and leaves only with its last. */
  leave: { fate: Id; members?: Id };
  matter: { matter: Id };
  lose: { how: 'all' | 'ask' | 'random' };
  give: { item: string };
  /** A loss stops at `stock`, the expression for what there is to lose. Without it, too large a loss is refused. */
  counter: { counter: Id; amount: Quantity; stock?: string };
  table: { table: Id };
  row: { table: Id; amount: Quantity };
  roll: { dice: string; label?: string; rows: Row[] };
  pay: { counter: Id; amount: Quantity; paid: Step[]; unpaid: Step[] };
  choice: { label: string; bind: string; options: Option[] };
  if: { test: string; then: Step[]; otherwise: Step[] };
  repeat: { amount: Quantity; steps: Step[] };
  attacker: { steps: Step[] };
  note: { text: string };
}
export type EffectOf<Kind extends keyof Facts> = { [K in Kind]: { kind: K } & Facts[K] }[Kind];
export type Effect = EffectOf<keyof Facts>;

export interface EffectKind<Held> {
  write(facts: Held): Step;
  /** A guess, which counts only if `write` gives the step back. */
  read(step: Step, quantity: (amount: Amount | undefined) => Quantity): Held | false | undefined;
}

const only = (steps: Step[] | undefined): Step | undefined => steps?.[0];
const labelled = (step: Step, label: string | undefined): Step => amended(step, { label: label || undefined });
const picking = (from: 'items' | 'marks', how: 'ask' | 'random', label: string, step: Step): Step => ({
  do: 'pick',
  from,
  as: 'chosen',
  how,
  label,
  steps: [step],
});

/** The first kind that gives a step back is the form that shows it. */
export const EFFECT_KINDS: { [Kind in keyof Facts]: EffectKind<Facts[Kind]> } = {
  stats: {
    write: ({ stats, label, clock, amount = 1 }) =>
      labelled({ do: 'mark', stats, ...(clock && { lasts: { clock, count: amountOf(amount) } }) }, label),
    read(step, quantity) {
      if (step.do !== 'mark' || !step.stats) return;
      const fixed = Object.entries(step.stats).filter(([id, by]) => typeof by === 'number' && !id.includes('{'));
      const lasts = step.lasts && { clock: step.lasts.clock, amount: quantity(step.lasts.count) };
      return { stats: Object.fromEntries(fixed) as Record<Id, number>, label: step.label, ...lasts };
    },
  },
  miss: {
    write: ({ amount, label }) =>
      labelled({ do: 'mark', out: true, lasts: { clock: 'battles', count: amountOf(amount) } }, label),
    read: (step, quantity) => step.do === 'mark' && { amount: quantity(step.lasts?.count), label: step.label },
  },
  trait: {
    write: ({ mark }) => ({ do: 'mark', mark }),
    read: (step) => step.do === 'mark' && { mark: step.mark ?? '' },
  },
  heal: {
    write: ({ mark }) => ({ do: 'unmark', mark }),
    read: (step) => step.do === 'unmark' && { mark: step.mark ?? '' },
  },
  healOne: {
    write: ({ how }) => picking('marks', how, 'Which mark does he lose?', { do: 'unmark', which: 'chosen' }),
    read: (step) => step.do === 'pick' && { how: step.how === 'random' ? 'random' : 'ask' },
  },
  leave: {
    write({ fate, members }) {
      const leaves: Step = { do: 'fate', fate };
      if (!members) return leaves;
      return {
        do: 'if',
        test: 'self.headcount > 1',
        then: [{ do: 'count', counter: members, by: -1 }],
        else: [leaves],
      };
    },
    read(step) {
      if (step.do === 'fate') return { fate: step.fate };
      const [loss, last] = step.do === 'if' ? [only(step.then), only(step.else)] : [];
      return loss?.do === 'count' && last?.do === 'fate' && { fate: last.fate, members: loss.counter };
    },
  },
  matter: {
    write: ({ matter }) => ({ do: 'open', matter }),
    read: (step) => step.do === 'open' && { matter: step.matter },
  },
  lose: {
    write: ({ how }) =>
      how === 'all' ? { do: 'move' } : picking('items', how, 'Which item is lost?', { do: 'move', item: 'chosen' }),
    read: (step) => ({ how: step.do === 'pick' ? (step.how ?? 'ask') : 'all' }),
  },
  give: {
    write: ({ item }) => ({ do: 'give', item }),
    read: (step) => step.do === 'give' && { item: step.item },
  },
  counter: {
    write: ({ counter, amount, stock }) => ({
      do: 'count',
      counter,
      by: stock ? `-min(${amountOf(negated(amount))}, ${stock})` : amountOf(amount),
    }),
    read(step, quantity) {
      if (step.do !== 'count') return;
      const [, loss = '', stock] = CAPPED_LOSS.exec(String(step.by)) ?? [];
      if (!stock) return { counter: step.counter, amount: quantity(step.by) };
      return { counter: step.counter, amount: negated(quantity(Number(loss) || loss)), stock };
    },
  },
  table: {
    write: ({ table }) => ({ do: 'roll', table }),
    read: (step) => step.do === 'roll' && { table: step.table ?? '' },
  },
  row: {
    write: ({ table, amount }) => ({ do: 'row', table, total: amountOf(amount) }),
    read: (step, quantity) => step.do === 'row' && { table: step.table, amount: quantity(step.total) },
  },
  roll: {
    write: ({ dice, label, rows }) => labelled({ do: 'roll', dice, rows }, label),
    read: (step) => step.do === 'roll' && { dice: step.dice ?? '', label: step.label, rows: step.rows ?? [] },
  },
  pay: {
    write({ counter, amount, paid, unpaid }) {
      const payment: Step = { do: 'count', counter, by: amountOf(negated(amount)) };
      const options = [
        { value: 'pay', label: `Pay {${amountOf(amount)}}`, steps: [payment, ...paid] },
        { value: 'refuse', label: 'Do not pay', steps: unpaid },
      ];
      return { do: 'ask', type: 'choice', bind: 'payment', label: 'Is the price paid?', options };
    },
    read(step, quantity) {
      const [pay, refuse] = (step.do === 'ask' && step.options) || [];
      const [payment, ...paid] = pay?.steps ?? [];
      if (payment?.do !== 'count') return;
      return { counter: payment.counter, amount: negated(quantity(payment.by)), paid, unpaid: refuse?.steps ?? [] };
    },
  },
  choice: {
    write: ({ label, bind, options }) => ({ do: 'ask', type: 'choice', bind, label, options }),
    read: (step) => step.do === 'ask' && { label: step.label, bind: step.bind, options: step.options ?? [] },
  },
  if: {
    write: ({ test, then, otherwise }) => amended<Step>({ do: 'if', test, then }, { else: unlessEmpty(otherwise) }),
    read: (step) => step.do === 'if' && { test: step.test, then: step.then, otherwise: step.else ?? [] },
  },
  repeat: {
    write: ({ amount, steps }) => ({ do: 'repeat', times: amountOf(amount), steps }),
    read: (step, quantity) => step.do === 'repeat' && { amount: quantity(step.times), steps: step.steps },
  },
  attacker: {
    write({ steps }) {
      const attacker: Step = {
        do: 'pick',
        from: 'members',
        of: 'foe.before',
        as: 'attacker',
        where: 'attacker.fought',
        label: 'Who felled him?',
        none: 'Nobody',
        steps: [{ do: 'as', who: 'attacker', steps }],
      };
      return { do: 'pick', from: 'opponents', as: 'foe', label: 'Which force felled him?', steps: [attacker] };
    },
    read(step) {
      const inner = step.do === 'pick' ? only(step.steps) : undefined;
      const his = inner?.do === 'pick' ? only(inner.steps) : undefined;
      return his?.do === 'as' && { steps: his.steps };
    },
  },
  note: {
    write: ({ text }) => ({ do: 'note', text }),
    read: (step) => step.do === 'note' && { text: step.text },
  },
};
