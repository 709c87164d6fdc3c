import type { Step } from '../../model/step.ts';
import { amended, unlessEmpty } from '../amending.ts';
import { writeCondition } from '../conditions.ts';
import { amountOf, type Quantity } from '../quantity.ts';
import { effectKind, labelled } from './kind.ts';

const branch = effectKind<{ test: string; then: Step[]; otherwise: Step[] }>({
  offers: [
    {
      label: 'Only if…',
      anyone: true,
      make: () => ({ test: writeCondition({ kind: 'result', result: 'loss' }), then: [], otherwise: [] }),
    },
  ],
  write: ({ test, then, otherwise }) => amended<Step>({ do: 'if', test, then }, { else: unlessEmpty(otherwise) }),
  read: (step) => step.do === 'if' && { test: step.test, then: step.then, otherwise: step.else ?? [] },
  form: ({ test, then, otherwise }, { set }) => [
    'If',
    { type: 'condition', label: 'Condition', value: test, onchange: (test) => set({ test }) },
    { type: 'effects', label: 'If so', value: then, onchange: (then) => set({ then }) },
    {
      type: 'effects',
      label: 'Otherwise',
      captioned: true,
      value: otherwise,
      onchange: (otherwise) => set({ otherwise }),
    },
  ],
});

const repeat = effectKind<{ amount: Quantity; steps: Step[] }>({
  offers: [{ label: 'Do something several times', anyone: true, make: () => ({ amount: 2, steps: [] }) }],
  write: ({ amount, steps }) => ({ do: 'repeat', times: amountOf(amount), steps }),
  read: (step, { quantity }) => step.do === 'repeat' && { amount: quantity(step.times), steps: step.steps },
  form: ({ amount, steps }, { set }) => [
    { type: 'amount', label: 'Times', value: amount, onchange: (amount) => set({ amount }) },
    'times:',
    { type: 'effects', label: 'Each time', value: steps, onchange: (steps) => set({ steps }) },
  ],
});

/** The names that the enemy force and its character are bound to, and the questions that pick them. */
interface Picks {
  foe: string;
  whichForce?: string;
  attacker: string;
  who?: string;
  none?: string;
}

const PICKS: Picks = {
  foe: 'foe',
  whichForce: 'Which force felled them?',
  attacker: 'attacker',
  who: 'Who felled them?',
  none: 'Nobody',
};

const attacker = effectKind<{ steps: Step[]; picks?: Picks }>({
  offers: [{ label: 'Affect the attacker', make: () => ({ steps: [] }) }],
  write({ steps, picks: { foe, whichForce, attacker, who, none } = PICKS }) {
    const character: Step = {
      do: 'pick',
      from: 'members',
      of: `${foe}.before`,
      as: attacker,
      where: `${attacker}.fought`,
      steps: [{ do: 'as', who: attacker, steps }],
    };
    return labelled(
      { do: 'pick', from: 'opponents', as: foe, steps: [amended(character, { label: who, none })] },
      whichForce,
    );
  },
  read(step) {
    const [inner] = step.do === 'pick' ? step.steps : [];
    const [own] = inner?.do === 'pick' ? inner.steps : [];
    if (step.do !== 'pick' || inner?.do !== 'pick' || own?.do !== 'as') return;
    const picks = { foe: step.as, whichForce: step.label, attacker: inner.as, who: inner.label, none: inner.none };
    return { steps: own.steps, picks };
  },
  form: ({ steps }, { set }) => [
    'The attacker:',
    { type: 'effects', label: 'The attacker', value: steps, onchange: (steps) => set({ steps }) },
  ],
});

const note = effectKind<{ text: string }>({
  offers: [{ label: 'Write a note', anyone: true, make: () => ({ text: '' }) }],
  write: ({ text }) => ({ do: 'note', text }),
  read: (step) => step.do === 'note' && { text: step.text },
  form: ({ text }, { set }) => [
    'Notes',
    { type: 'template', label: 'The note', value: text, onchange: (text) => set({ text }) },
  ],
});

export const flowEffects = { if: branch, repeat, attacker, note };
