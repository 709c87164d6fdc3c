import type { MarkRule, Procedure, RuleSet, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, call, d6, either, forGood, gains, leaves, misses, note, rollOn, row, type Totals } from '../phrases.ts';
import { loseOne, unlessGuarded } from './followers.ts';
import { daemonModifiers } from './nurgle.ts';

export const injuryMarks: MarkRule[] = [
  { id: 'oneArm', label: 'Amputated Arm', text: 'Can use only a single one-handed weapon.' },
  { id: 'cannotRun', label: 'Smashed Leg', text: 'Cannot run, but can charge.' },
  { id: 'stupidity', label: 'Stupidity' },
  { id: 'frenzy', label: 'Frenzy' },
  {
    id: 'blindEye',
    label: 'Blinded in One Eye',
    stats: { BS: -1 },
    details: ['left', 'right'],
    gained: [either('self.marks.blindEye > 1', [note('Both eyes are gone.'), leaves('retired')])],
  },
  {
    id: 'oldWound',
    label: 'Old Battle Wound',
    text: 'A D6 before each battle: on a 1 the warrior misses it.',
    stacks: true,
    before: [
      d6(
        'Old Battle Wound',
        row(1, 'It flares up', '', misses(1, 'Old Battle Wound flares up')),
        row([2, 6], 'Fit to fight', ''),
      ),
    ],
  },
  { id: 'hatred', label: 'Hatred' },
  { id: 'hardened', label: 'Hardened', text: 'Immune to fear.' },
  { id: 'scars', label: 'Horrible Scars', text: 'Causes fear.', see: ['fear'] },
];

export const fates: RuleSet['fates'] = [
  { id: 'dead', label: 'Dead', steps: [{ do: 'move' }] },
  { id: 'retired', label: 'Retired', steps: [{ do: 'move', to: 'force' }] },
  { id: 'dismissed', label: 'Dismissed', steps: [{ do: 'move', to: 'force' }] },
  { id: 'left', label: 'Left', steps: [{ do: 'move' }] },
  { id: 'sold', label: 'Sold to slavers', steps: [{ do: 'move' }] },
  { id: 'promoted', label: 'Promoted', steps: [{ do: 'move' }] },
];

const hateLeader = call('hateLeader', { foe: 'foe' });

const hateAttacker: Step = either(
  'foe.outside',
  [
    {
      do: 'ask',
      type: 'choice',
      bind: 'rank',
      label: 'Who felled them?',
      options: [
        {
          value: 'named',
          label: 'A hero or hired sword',
          steps: [
            { do: 'ask', type: 'text', bind: 'attacker', label: 'The attacker’s name' },
            gains('hatred', '{attacker}'),
          ],
        },
        { value: 'other', label: 'A henchman, or nobody', steps: [hateLeader] },
      ],
    },
  ],
  [
    {
      do: 'pick',
      from: 'members',
      of: 'foe.before',
      as: 'attacker',
      where: 'attacker.fought || battle.opponents == 0',
      label: 'Who felled them?',
      none: 'Nobody',
      steps: [either("attacker.role == 'henchman'", [hateLeader], [gains('hatred', '{attacker.name}')])],
      else: [hateLeader],
    },
  ],
);

const againstFoe = (...steps: Step[]): Step => ({
  do: 'pick',
  from: 'opponents',
  as: 'foe',
  label: 'Which warband felled them?',
  steps,
});

const enmity = d6(
  'Who is hated',
  row([1, 3], 'The attacker', 'That warband’s leader, if it was a henchman.', againstFoe(hateAttacker)),
  row(4, 'That warband’s leader', '', againstFoe(hateLeader)),
  row(5, 'That whole warband', '', againstFoe(gains('hatred', '{foe.name}'))),
  row(
    6,
    'Every warband of its type',
    '',
    againstFoe(
      {
        do: 'ask',
        type: 'text',
        bind: 'kind',
        when: "foe.warbandType == ''",
        label: 'What type of warband is {foe.name}?',
        suggest: 'warbandTypes',
      },
      gains('hatred', "all {foe.warbandType == '' ? kind : foe.warbandType} warbands"),
    ),
  ),
);

// Rows that Mousillon shares, some at other numbers.
export const dead = (range: Totals): Row =>
  row(range, 'Dead', 'The warrior leaves the roster, and all that they carried is lost.', leaves('dead'));
export const hardened = (range: Totals): Row => row(range, 'Hardened', 'Immune to fear.', gains('hardened'));
export const scars = (range: Totals): Row => row(range, 'Horrible Scars', 'Causes fear.', gains('scars'));
export const survives = (range: Totals): Row => row(range, 'Survives Against the Odds', '+1 experience.', add('xp', 1));
export const recovers = (range: Totals): Row => row(range, 'Full Recovery', 'No lasting harm.');
export const amputated = row(1, 'Amputated', 'A single one-handed weapon from now on.', gains('oneArm'));
export const lamed = row(1, 'Can never run', 'Can still charge.', gains('cannotRun'));
export const laidUp = (range: Totals, wound: string): Row => row(range, 'Misses the next game', '', misses(1, wound));

const SHARED_ROWS: Row[] = [
  row(
    24,
    'Madness',
    'D6. 1–3: stupidity. 4–6: frenzy.',
    d6('Madness', row([1, 3], 'Stupidity', '', gains('stupidity')), row([4, 6], 'Frenzy', '', gains('frenzy'))),
  ),
  row(26, 'Chest Wound', '−1 T for good.', forGood({ T: -1 })),
  row(
    31,
    'Blinded in One Eye',
    '−1 BS. Losing the other eye later means retirement.',
    d6(
      'Which eye',
      row([1, 3], 'Left', '', gains('blindEye', 'left')),
      row([4, 6], 'Right', '', gains('blindEye', 'right')),
    ),
  ),
  row(32, 'Old Battle Wound', 'From now on, a D6 before each battle: on a 1 the warrior misses it.', gains('oldWound')),
  row(33, 'Nervous Condition', '−1 I for good.', forGood({ I: -1 })),
  unlessGuarded(row(36, 'Robbed', 'Everything that the warrior carries is lost.', { do: 'move' })),
  recovers([41, 55]),
  row(56, 'Bitter Enmity', 'Gains hatred, and a D6 says of whom.', enmity),
  {
    ...unlessGuarded(row(61, 'Captured', 'Held by the other warband.', { do: 'open', matter: 'captive' })),
    reroll: {
      when: 'battle.opponents == 0',
      because: 'There was no battle, so there may be no captor',
      optional: true,
    },
  },
];

export function seriousInjuries(ownRows: Row[]): Table {
  const rows = [...SHARED_ROWS, ...ownRows].sort((a, b) => a.from - b.from);
  return {
    id: 'injuries',
    name: 'Serious Injuries',
    text: 'Rolled for each hero who was taken out of action.',
    dice: 'D66',
    rows,
  };
}

/** Ruling V16. */
export const heroInjury: Step = {
  do: 'roll',
  table: 'injuries',
  reroll: { when: "self.is('extra-tough')", because: 'Extra Tough allows one more roll', optional: true, once: true },
};

export const coreInjuries = seriousInjuries([
  dead([11, 15]),
  row(
    [16, 21],
    'Multiple Injuries',
    'Roll D6 more times, re-rolling Dead, Captured and Multiple Injuries.',
    { do: 'roll', dice: 'D6', label: 'How many injuries', bind: 'injuries' },
    {
      do: 'repeat',
      times: 'injuries',
      steps: [
        {
          do: 'roll',
          table: 'injuries',
          reroll: {
            when: 'total <= 21 || total == 61',
            because: 'Multiple Injuries cannot bring Dead, Captured or Multiple Injuries',
          },
        },
      ],
    },
  ),
  row(22, 'Leg Wound', '−1 M for good.', forGood({ M: -1 })),
  row(
    23,
    'Arm Wound',
    'D6. 1: amputated. 2–6: misses the next game.',
    d6('Arm Wound', amputated, laidUp([2, 6], 'Arm Wound')),
  ),
  row(
    25,
    'Smashed Leg',
    'D6. 1: can never run. 2–6: misses the next game.',
    d6('Smashed Leg', lamed, laidUp([2, 6], 'Smashed Leg')),
  ),
  row(34, 'Hand Injury', '−1 WS for good.', forGood({ WS: -1 })),
  row(
    35,
    'Deep Wound',
    'Misses the next D3 games.',
    { do: 'roll', dice: 'D3', label: 'Games missed (D3)', bind: 'games' },
    misses('games'),
  ),
  hardened([62, 63]),
  scars(64),
  unlessGuarded(row(65, 'Sold to the Pits', 'Must fight a Pit Fighter.', { do: 'open', matter: 'pits' })),
  survives(66),
]);

export const lesserInjuries: Table = {
  id: 'outOfAction',
  name: 'Out of Action',
  text: 'Rolled for each henchman and hired sword who was taken out of action.',
  dice: 'D6',
  modifiers: daemonModifiers,
  rows: [
    row(
      [1, 2],
      'Gone',
      'The warrior is lost, equipment and all.',
      either("self.role == 'henchman'", loseOne, [leaves('dead')]),
    ),
    row([3, 6], 'Recovers', 'No lasting harm.'),
  ],
};

export const injuryProcedures: Procedure[] = [
  {
    id: 'lesserCasualty',
    name: 'Henchmen and hired swords out of action',
    on: 'casualty',
    when: "self.role != 'hero' && !self.is('orcs-troll')",
    steps: [rollOn('outOfAction')],
  },
  {
    id: 'hateLeader',
    name: 'Hatred of the enemy leader',
    takes: { foe: 'Force' },
    steps: [
      {
        do: 'pick',
        from: 'members',
        of: 'foe.before',
        as: 'chief',
        where: 'chief.leader',
        steps: [gains('hatred', '{chief.name}')],
        else: [gains('hatred', 'the leader of {foe.name}')],
      },
    ],
  },
];
