import type { MarkRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { call, either, gains, leaves, note, rollOn, row, when } from '../phrases.ts';
import { idOf, losesOne } from './terms.ts';

const scar = (label: string, text: string, stats?: MarkRule['stats']): MarkRule => ({
  id: idOf(label),
  label,
  text,
  tags: ['scar'],
  amount: -1,
  ...(stats && { stats }),
});

const SHAMED = 'It cannot be Marked for Greatness or take Renowned Heroes.';

const SCARS = [
  scar('Crippling Damage', 'It cannot Advance.', { M: -1 }),
  scar('Battle-weary', '−1 to its Out of Action, Battle-shock, Leadership and Desperate Escape tests.'),
  scar('Fatigued', 'It gets no Charge bonus.', { OC: -1 }),
  scar('Disgraced', `No Stratagems. ${SHAMED}`),
  scar('Mark of Shame', `No attaching, and no friendly auras. ${SHAMED}`),
  scar('Deep Scars', 'Critical Hits wound it automatically.'),
];

export const SCAR_MARKS: MarkRule[] = [
  ...SCARS,
  { id: 'otherScar', label: 'Other scar', tags: ['scar'], amount: -1, stacks: true },
];

/** A D6 table of marks, on which a unit never gets one that it has. Three share the faces by ruling K5. */
export function rowsOfMarks(marks: MarkRule[]): Row[] {
  const faces = 6 / marks.length;
  return marks.map(({ id, label, text = '' }, at) => ({
    ...row([at * faces + 1, (at + 1) * faces], label, text, gains(id)),
    reroll: { when: `self.marks.${id} > 0`, because: `It has ${label} already` },
  }));
}

const battleScars: Table = {
  id: 'scars',
  name: 'Battle Scars',
  text: 'Each takes 1 from the unit’s Crusade points.',
  dice: 'D6',
  choosable: 'mayChoose()',
  rows: rowsOfMarks(SCARS),
};

const outOfAction: Table = {
  id: 'outOfAction',
  name: 'Out of Action',
  text: 'Each destroyed unit tests. EPIC HERO, FORTIFICATION and SWARM units always pass.',
  dice: 'D6',
  modifiers: [
    { id: 'weary', label: 'Battle-weary', by: -1, automatic: true, when: 'self.marks.battleWeary > 0' },
    {
      id: 'other',
      label: 'Other modifier',
      options: [0, 1, 2, 3, 4, -1, -2, -3].map((by) => ({ label: by === 0 ? 'None' : 'Other rules', by })),
    },
  ],
  rows: [
    row(1, 'Failed', 'It loses an honour or gains a scar. If it can do neither, it is removed.', call('failTest')),
    row([2, 6], 'Passed', 'No lasting harm.'),
  ],
};

const blowOrScar: Step = {
  do: 'ask',
  type: 'choice',
  bind: 'price',
  label: 'What does the failure cost?',
  options: [
    { value: 'scar', label: 'Battle scar', when: 'scars() < mostScars()', steps: [rollOn('scars')] },
    {
      value: 'blow',
      label: 'Devastating Blow',
      when: 'honours() > 0',
      steps: [losesOne('honour', 'Which honour is lost?')],
    },
  ],
};

export const SCAR_TABLES: Table[] = [outOfAction, battleScars];

export const SCAR_PROCEDURES: Procedure[] = [
  {
    id: 'casualty',
    name: 'Out of Action tests',
    on: 'casualty',
    steps: [either('isExempt(self)', [note('It passes with no roll.')], [rollOn('outOfAction')])],
  },
  {
    id: 'failTest',
    name: 'A failed test',
    steps: [
      { do: 'ask', type: 'tick', bind: 'again', label: 'Another rule re-rolls the test' },
      when('again', rollOn('outOfAction')),
      when('!again', either('scars() < mostScars() || honours() > 0', [blowOrScar], [leaves('lost')])),
    ],
  },
];
