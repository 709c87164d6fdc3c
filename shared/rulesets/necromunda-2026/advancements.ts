import { series } from '../../base/words.ts';
import type { NamedExpression } from '../../model/named-expression.ts';
import type { Counter, Field, MatterRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, either, figure, rollOn, row } from '../phrases.ts';
import { promotedTo, shift, specialises } from './fighters.ts';
import { ANY_SET } from './lists/skills.ts';

const RANKS = {
  Rookie: [4, 7, 10],
  'Gang Member': [13, 19, 25, 31],
  'Gang Exemplar': [37, 49, 61, 73],
  'Gang Hero': [85, 97, 109, 121],
  'Gang Legend': [133, 157, 181, 205],
  'Legend of the Underhive': [229],
};

export const experienceCounters: Counter[] = [
  {
    id: 'xp',
    label: 'Experience',
    short: 'XP',
    on: 'character',
    ranks: Object.entries(RANKS).map(([title, [first = 0]], rank) => ({ from: rank > 0 ? first : 0, title })),
  },
  { id: 'kills', label: 'Kills', on: 'character', hidden: true, leader: 'Most kills' },
  { id: 'advances', label: 'Ranks taken', on: 'character', hidden: true },
];

/** XP from a battle earns nothing until its cycle ends. This is below 0 for a fighter who has yet to fight in this one. */
export const rankedXp: Field = {
  id: 'rankedXp',
  label: 'XP before this cycle’s battles',
  on: 'character',
  type: 'number',
  start: -1,
  hidden: true,
};

export const advancementExpressions: NamedExpression[] = [
  figure('rankTotals', Object.values(RANKS).flat(), 'XP totals that earn an advancement', 'Experience'),
  figure('gangerXp', 13, 'XP at which a Prospect becomes a Ganger', 'Experience'),
  figure('championXp', 37, 'XP at which a Ganger becomes a Champion', 'Experience'),
  {
    id: 'advancesDue',
    value: 'passed(self.rankedXp < 0 ? self.xp : min(self.xp, self.rankedXp), rankTotals()) - self.advances',
    words: 'the advancements due',
  },
  {
    id: 'comesOfAge',
    value: "self.role == 'prospect' && self.advances + 1 >= passed(gangerXp(), rankTotals())",
    words: 'this rank makes a Prospect a Ganger',
    opposite: 'this rank does not make a Prospect a Ganger',
  },
];

type Learning = Partial<Extract<Step, { do: 'learn' }>>;

const SKILLS: Record<string, Learning> = {
  'Random Primary skill': { what: 'rolledSkill' },
  'Chosen Primary skill': {},
  'Random Secondary skill': { what: 'rolledSkill', secondary: true },
  'Chosen Secondary skill': { secondary: true },
  'Any skill': { from: ANY_SET },
};

// prettier-ignore
const ROWS: [from: number, to: number, cost: number, gains: string[]][] = [
  [2, 2, 5, ['Ld', 'Int', 'Random Primary skill']],
  [3, 4, 5, ['Cl', 'Wil']],
  [5, 5, 10, ['Chosen Primary skill', 'Random Secondary skill']],
  [6, 6, 10, ['I', 'M']],
  [7, 8, 15, ['Chosen Secondary skill']],
  [9, 9, 15, ['WS', 'BS']],
  [10, 10, 20, ['S', 'T']],
  [11, 11, 20, ['W', 'A', 'Sv']],
  [12, 12, 30, ['Any skill']],
];

type Option = NonNullable<Extract<Step, { do: 'ask' }>['options']>[number];

function optionFor(gain: string, from: number, amount: number): Option {
  const offer = { value: gain, label: `${gain} (cost +${amount})` };
  const advance = { do: 'mark', mark: 'advance', amount } as const;
  const learning = SKILLS[gain];
  if (!learning) {
    const { stats, hasRoom } = shift(gain, 1);
    return { ...offer, when: `reach >= ${from} && ${hasRoom}`, steps: [{ ...advance, stats }] };
  }
  const learn: Step = { do: 'learn', what: 'skill', mark: 'skill', ...learning };
  return { ...offer, when: `reach >= ${from}`, steps: [learn, { ...advance, label: `Advancement (${gain})` }] };
}

const nothingPossible: Option = {
  value: 'none',
  label: 'None of these is possible, so take any',
  when: `reach < 12 && !(${shift('Ld', 1).hasRoom}) && !(${shift('Int', 1).hasRoom})`,
  steps: [call('takeAdvancement', { reach: '12' })],
};

export const advancementTable: Table = {
  id: 'advancements',
  name: 'Advancement',
  text: 'Take one thing from the row rolled or from any lower one, at that row’s cost.',
  dice: '2D6',
  rows: ROWS.map(([from, to, cost, gains]) =>
    row(
      [from, to],
      series(gains, 'or'),
      `The fighter’s cost rises by ${cost}.`,
      call('takeAdvancement', { reach: `${from}` }),
    ),
  ),
};

export const advancementProcedures: Procedure[] = [
  { id: 'openBooks', name: 'Starting XP earns no advancements', on: 'join', steps: [add('advances', 'advancesDue()')] },
  {
    id: 'takeAdvancement',
    name: 'Taking an advancement',
    takes: { reach: 'int' },
    steps: [
      {
        do: 'ask',
        type: 'choice',
        bind: 'gain',
        label: 'Take',
        options: [
          ...ROWS.toReversed().flatMap(([from, , cost, gains]) => gains.map((gain) => optionFor(gain, from, cost))),
          nothingPossible,
        ],
      },
    ],
  },
];

const savedFirst: Step = {
  do: 'check',
  that: 'size(self.matters.critical) + size(self.matters.ransom) + size(self.matters.casualty) == 0',
  strict: true,
  rule: '{self.name} can advance once out of danger.',
};

export const advanceDue: MatterRule = {
  id: 'advance',
  name: 'Advancement due',
  periodEnd: true,
  due: 'advancesDue()',
  taken: { counter: 'advances', question: 'Were these advancements taken?' },
  ways: [
    {
      id: 'roll',
      label: 'Roll an advancement',
      when: '!comesOfAge()',
      steps: [
        savedFirst,
        add('advances', 1),
        rollOn('advancements'),
        either("self.role == 'ganger' && self.advances >= passed(championXp(), rankTotals())", promotedTo('champion')),
      ],
    },
    {
      id: 'specialise',
      label: 'Become a Ganger and Specialist',
      when: 'comesOfAge()',
      steps: [
        savedFirst,
        add('advances', 1),
        { do: 'promote', role: 'ganger' },
        specialises,
        { do: 'mark', mark: 'advance', label: 'Advancement (to Ganger)', amount: 15 },
      ],
    },
  ],
};
