import type { NamedExpression } from '../../model/named-expression.ts';
import type { Field, MatterRule, Procedure, Setting, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, d6, figure, leaves, row, set, when } from '../phrases.ts';
import { MAIMINGS, recovery, scarred } from './injuries.ts';

export const cycleExpressions: NamedExpression[] = [
  figure('reputationPay', 10, 'Credits for each point of Reputation', 'Cycles'),
  figure('downtimeFunds', 250, 'Credits to spend at Downtime', 'Cycles'),
  figure('docFee', 30, 'The Doc’s fee', 'Actions'),
  figure('docBribe', 50, 'Credits for each +1 at the Doc’s', 'Actions'),
];

export const cycleField: Field = {
  id: 'cycle',
  label: 'The open cycle',
  on: 'character',
  type: 'number',
  compute: 'campaign.periods',
  hidden: true,
};

export const lateRecovery: Setting = {
  id: 'lateRecovery',
  label: 'Recovery after the Doc or a ransom',
  options: [
    { value: 'ends', label: 'Ends at once', text: 'It ends with all other Recovery, so the fighter plays next cycle.' },
    {
      value: 'lasts',
      label: 'Lasts a cycle',
      text: 'The fighter sits out the next cycle, and has no action at its end.',
    },
  ],
};

const recovers = when("settings.lateRecovery == 'lasts'", recovery);
const opens = (matter: string): Step => ({ do: 'open', matter });

export const cycleProcedures: Procedure[] = [
  {
    id: 'fightersRest',
    name: 'Each fighter’s action and ranks',
    on: 'periodEnd',
    steps: [
      when('self.rankedXp >= 0', set('rankedXp', '-1')),
      when('self.acted', set('acted', 'false')),
      when('self.before.available', opens('action')),
      when("self.before.available && self.is('connected')", opens('connected')),
    ],
  },
  {
    id: 'gangRests',
    name: 'Reputation income and Downtime',
    on: 'periodEnd',
    for: 'force',
    steps: [
      call('shutShop'),
      when('force.workers > 0', set('workers', '0')),
      add('takings', 'reputationPay() * force.reputation'),
      when('campaign.periods == downtimeCycle() + 1', opens('downtime')),
    ],
  },
];

export const income: MatterRule = {
  id: 'income',
  name: 'Income',
  text: '{force.takings} credits from Reputation and territories, besides any that offer a choice.',
  for: 'force',
  periodEnd: true,
  due: 'min(force.takings, 1)',
  ways: [
    {
      id: 'collect',
      label: 'Collect income',
      steps: [add('credits', 'force.takings'), add('takings', '-force.takings')],
    },
  ],
};

export const downtime: MatterRule = {
  id: 'downtime',
  name: 'Downtime',
  text: '{downtimeFunds()} credits for recruits and the House list. What is left at the next battle is lost.',
  for: 'force',
  periodEnd: true,
  ways: [{ id: 'collect', label: 'Take the Downtime credits', steps: [add('downtime', 'downtimeFunds()')] }],
};

// prettier-ignore
export const doc: Table = {
  id: 'doc',
  name: 'The Doc',
  dice: 'D6',
  rows: [
    row(1, 'Dies', '', leaves('dead')),
    row([2, 3], 'Stabilised', 'An injury of 50 + D6.',
      d6('Lasting Injury', ...MAIMINGS.map(({ id, label, stat }, index) => row(index + 1, label, '', scarred(id, stat)))), recovers),
    { ...row([4, 6], 'Full recovery', '', recovers), andUp: true },
  ],
};

const CYCLE_HAS_ENDED = 'matter.remembered.cycle != campaign.periods';

export const critical: MatterRule = {
  id: 'critical',
  name: 'Critical Injury',
  text: 'Dies at the cycle’s end, unless a Leader or Champion takes the Medical Escort action and the Doc is paid.',
  holds: 'out',
  periodEnd: true,
  remembers: ['cycle'],
  opened: 'was Critically Injured',
  ways: [
    {
      id: 'doc',
      label: 'Pay the Doc',
      told: 'saw the Doc',
      when: 'self.escorted',
      steps: [
        {
          do: 'ask',
          type: 'choice',
          bind: 'extra',
          label: 'Pay',
          default: "'0'",
          options: [0, 1, 2, 3].map((bonus) => ({
            value: `${bonus}`,
            label: `{docFee() + ${bonus} * docBribe()} credits${bonus ? `, +${bonus}` : ''}`,
          })),
        },
        add('credits', '-(docFee() + docBribe() * int(extra))'),
        set('escorted', 'false'),
        { do: 'roll', dice: 'D6', label: 'The Doc', bind: 'surgery' },
        { do: 'row', table: 'doc', total: 'surgery + int(extra)' },
      ],
    },
    { id: 'die', label: 'Let them die', told: 'was not saved', when: CYCLE_HAS_ENDED, steps: [leaves('dead')] },
  ],
};

export const ransom: MatterRule = {
  id: 'ransom',
  name: 'Ransomed',
  label: 'Held by {matter.against.name} for {matter.amount} credits',
  text: 'At the cycle’s end the gang pays, or the fighter dies and their equipment is stashed.',
  holds: 'captive',
  periodEnd: true,
  against: 'Captor',
  amount: 'Ransom',
  remembers: ['cycle'],
  ways: [
    {
      id: 'pay',
      label: 'Pay the ransom',
      told: 'was ransomed',
      when: CYCLE_HAS_ENDED,
      steps: [
        add('credits', '-matter.amount'),
        { do: 'as', who: 'matter.against', steps: [add('credits', 'matter.amount')] },
        recovers,
      ],
    },
    {
      id: 'refuse',
      label: 'Leave it unpaid',
      told: 'was not ransomed',
      when: CYCLE_HAS_ENDED,
      steps: [leaves('dead')],
    },
  ],
};
