import type { Id } from '../../base/schemas.ts';
import { expressionsIn, fillTemplate, plain } from '../../model/notation.ts';
import type { Step } from '../../model/step.ts';
import { amended, unlessEmpty } from '../amending.ts';
import type { Control } from '../controls.ts';
import { freshId } from '../../rules/fresh-id.ts';
import { amountOf, negated, type Quantity } from '../quantity.ts';
import { effectKind } from './kind.ts';

type Answer = NonNullable<Extract<Step, { do: 'ask' }>['options']>[number];

interface Payment {
  counter: Id;
  amount: Quantity;
  paid: Step[];
  unpaid: Step[];
  /** The question and its two answers. Each expression in the answer that pays stands for the price. */
  wording?: { bind: string; question: string; pay: Answer; refuse: Answer };
}

const PAYING = {
  bind: 'payment',
  question: 'Is the price paid?',
  pay: { value: 'pay', label: 'Pay {price}' },
  refuse: { value: 'refuse', label: 'Do not pay' },
};

const pay = effectKind<Payment>({
  offers: [
    {
      label: 'Pay, or suffer',
      anyone: true,
      make: (provisions) => ({ counter: provisions.ensurePurse(), amount: 10, paid: [], unpaid: [] }),
    },
  ],
  write({ counter, amount, paid, unpaid, wording: { bind, question, pay, refuse } = PAYING }) {
    const payment: Step = { do: 'count', counter, by: amountOf(negated(amount)) };
    const label = fillTemplate(pay.label, () => `{${amountOf(amount)}}`, plain('{'));
    const options = [
      { value: pay.value, label, steps: [payment, ...paid] },
      { value: refuse.value, label: refuse.label, steps: unpaid },
    ];
    return { do: 'ask', type: 'choice', bind, label: question, options };
  },
  read(step, { quantity }) {
    const [pay, refuse] = (step.do === 'ask' && step.options) || [];
    const [payment, ...paid] = pay?.steps ?? [];
    // An answer that spells its price out in words would be left wrong by a new price, so that is shown as a plain choice.
    if (step.do !== 'ask' || !pay || !refuse || payment?.do !== 'count' || expressionsIn(pay.label).length === 0)
      return;
    const wording = { bind: step.bind, question: step.label, pay, refuse };
    return {
      counter: payment.counter,
      amount: negated(quantity(payment.by)),
      paid,
      unpaid: refuse.steps ?? [],
      wording,
    };
  },
  form: ({ counter, amount, paid, unpaid }, { set }) => [
    'May pay',
    { type: 'amount', label: 'Price', value: amount, onchange: (amount) => set({ amount }) },
    { type: 'rule', list: 'counters', label: 'Paid in', value: counter, onchange: (counter) => set({ counter }) },
    { type: 'effects', label: 'If it is paid', captioned: true, value: paid, onchange: (paid) => set({ paid }) },
    {
      type: 'effects',
      label: 'If it is not paid',
      captioned: true,
      value: unpaid,
      onchange: (unpaid) => set({ unpaid }),
    },
  ],
});

function answerControls(answers: Answer[], at: number, become: (answers: Answer[]) => void): Control[] {
  const answer = answers[at] as Answer;
  const { label, when, steps = [] } = answer;
  const set = (changes: Partial<Answer>): void => become(answers.with(at, amended(answer, changes)));
  return [
    { type: 'break' },
    { type: 'template', label: `Option ${at + 1}`, value: label, onchange: (label) => set({ label }) },
    {
      type: 'tick',
      label: when ? 'Offered only if' : 'Offered only if…',
      value: when !== undefined,
      onchange: (on) => set({ when: on ? (when ?? 'true') : undefined }),
    },
    when && { type: 'condition', label: 'Condition', value: when, onchange: (when) => set({ when }) },
    answers.length > 1 && {
      type: 'remove',
      label: `option ${at + 1}`,
      onclick: () => become(answers.toSpliced(at, 1)),
    },
    {
      type: 'effects',
      label: `Effects of option ${at + 1}`,
      value: steps,
      onchange: (steps) => set({ steps: unlessEmpty(steps) }),
    },
  ];
}

function withAnswer(answers: Answer[]): Answer[] {
  const taken = answers.map(({ value }) => ({ id: value }));
  return [...answers, { value: freshId('option', taken), label: `Option ${answers.length + 1}` }];
}

const choice = effectKind<{ label: string; bind: string; options: Answer[] }>({
  offers: [
    {
      label: 'Offer a choice',
      anyone: true,
      make: () => ({ label: 'Which is chosen?', bind: 'choice', options: withAnswer(withAnswer([])) }),
    },
  ],
  write: ({ label, bind, options }) => ({ do: 'ask', type: 'choice', bind, label, options }),
  read: (step) => step.do === 'ask' && { label: step.label, bind: step.bind, options: step.options ?? [] },
  form: ({ label, options }, { set }) => [
    'Asks',
    { type: 'template', label: 'The question', value: label, onchange: (label) => set({ label }) },
    ...options.flatMap((_, at) => answerControls(options, at, (options) => set({ options }))),
    { type: 'button', label: '+ Another option', onclick: () => set({ options: withAnswer(options) }) },
  ],
});

export const choiceEffects = { pay, choice };
