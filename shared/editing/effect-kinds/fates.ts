import type { Id } from '../../base/schemas.ts';
import type { Control } from '../controls.ts';
import { AGREED, readLeaving, readRansom, writeLeaving, writeRansom, type Leaving, type Ransom } from '../outcomes.ts';
import { Provisions, ransomIn } from '../provisions.ts';
import { effectKind, labelled } from './kind.ts';

const leave = effectKind<Leaving>({
  offers: [
    { label: 'Die', make: (provisions) => provisions.death() },
    { label: 'Leave the campaign', make: (provisions) => provisions.retirement() },
  ],
  write: writeLeaving,
  read: readLeaving,
  form({ fate, members }, { rules, set }) {
    const size = members ?? new Provisions(rules).members;
    return [
      'Leaves the campaign:',
      { type: 'rule', list: 'fates', label: 'The way of leaving', value: fate, onchange: (fate) => set({ fate }) },
      size && {
        type: 'tick',
        label: 'A group loses just one member',
        value: members !== undefined,
        onchange: (one) => set({ members: one ? size : undefined }),
      },
    ];
  },
  final: true,
});

const currency = (value: Id, onchange: (counter: Id) => void): Control => ({
  type: 'rule',
  list: 'counters',
  label: 'Paid in',
  value,
  onchange,
});

const matter = effectKind<{ matter: Id }>({
  offers: [{ label: 'Be captured', make: (provisions) => provisions.capture() }],
  write: ({ matter }) => ({ do: 'open', matter }),
  read: (step) => step.do === 'open' && { matter: step.matter },
  form({ matter }, { rules: { matters = [] }, set, provide }) {
    const rule = matters.find(({ id }) => id === matter);
    const paidIn = rule?.ways.map(ransomIn).find(Boolean)?.counter;
    return [
      'Left to settle later:',
      {
        type: 'choice',
        label: 'What is left open',
        options: matters.filter(({ due }) => !due).map(({ id, name }) => ({ value: id, label: name })),
        value: matter,
        onchange: (matter) => set({ matter }),
      },
      rule?.holds === 'captive' &&
        rule.against && {
          type: 'tick',
          label: 'An agreed ransom can settle it',
          value: paidIn !== undefined,
          onchange: (on) =>
            provide((provisions) => provisions.setRansom(matter, on ? provisions.ensurePurse() : undefined)),
        },
      paidIn && 'paid in',
      paidIn && currency(paidIn, (counter) => provide((provisions) => provisions.setRansom(matter, counter))),
    ];
  },
});

const ransom = effectKind<Ransom & { payee: string; whom?: string }>({
  offers: [
    {
      label: 'Pay an agreed ransom now',
      anyone: true,
      make: (provisions) => ({ ...AGREED, counter: provisions.ensurePurse(), payee: 'payee', whom: 'Who is paid?' }),
    },
  ],
  write: (facts) =>
    labelled({ do: 'pick', from: 'opponents', as: facts.payee, steps: writeRansom(facts, facts.payee) }, facts.whom),
  read(step) {
    const agreed = step.do === 'pick' && readRansom(step.steps);
    return agreed && { ...agreed, payee: step.as, whom: step.label };
  },
  form: ({ counter, question }, { set }) => [
    'Pays the enemy an agreed sum of',
    currency(counter, (counter) => set({ counter })),
    { type: 'template', label: 'The question', value: question, onchange: (question) => set({ question }) },
  ],
});

export const fateEffects = { leave, matter, ransom };
