import type { MarkRule, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { call, d6, either, gains, leaves, note, row, set, when } from '../phrases.ts';
import { supply } from './loot.ts';

// What items do to the roster: those that are used up, can be lost, or have to be read.

const lose: Step = { do: 'move', item: 'item' };

const eachHeld = (word: string, ...steps: Step[]): Step => ({
  do: 'pick',
  how: 'all',
  from: 'items',
  as: 'item',
  where: `item.is('${word}')`,
  steps,
});

const sideEffect = (item: string, dice: string, ...rows: ReturnType<typeof row>[]): Step => ({
  do: 'roll',
  when: `item.is('${item}')`,
  dice,
  label: '{item.name}',
  rows,
});

const forGood = (stats: Record<string, number>): Step => ({ do: 'mark', label: '{item.name}', stats });

const forceGains = (mark: string): Step => ({ do: 'as', who: 'force', steps: [gains(mark)] });

const NEXT_GAME = { clock: 'battles', count: 1 } as const;

const doses = eachHeld(
  'once',
  {
    do: 'ask',
    type: 'tick',
    bind: 'used',
    label: 'Used {item.name}',
    default: "item.is('crimson-shade') && self.marks.addicted > 0",
  },
  either('used', [
    lose,
    sideEffect(
      'crimson-shade',
      '2D6',
      row([2, 3], 'Addicted', '', gains('addicted')),
      row([4, 11], 'No harm', ''),
      row(12, 'Quickened', '', forGood({ I: 1 })),
    ),
    when("item.is('mad-cap-mushrooms')", {
      do: 'repeat',
      times: 'self.headcount',
      singly: true,
      steps: [d6('{item.name}', row(1, 'Stupidity', '', gains('stupidity')), row([2, 6], 'No harm', ''))],
    }),
    sideEffect('mandrake-root', '2D6', row([2, 3], 'Weakened', '', forGood({ T: -1 })), row([4, 12], 'No harm', '')),
  ]),
);

/** Ruling V11. */
const mountFell: Step[] = [
  { do: 'ask', type: 'tick', bind: 'fell', label: 'The mount was out of action' },
  when(
    'fell',
    either(
      "item.is('warhorse') && self.holds('barding') + self.holds('bretonnian-barding') > 0",
      [d6('{item.name}', row(1, 'Lost', '', lose), row([2, 6], 'Recovers', ''))],
      [d6('{item.name}', row([1, 2], 'Lost', '', lose), row([3, 6], 'Recovers', ''))],
    ),
  ),
];

export const belongingMarks: MarkRule[] = [
  {
    id: 'addicted',
    label: 'Addicted to crimson shade',
    text: 'Needs a dose before every battle, or leaves.',
    before: [
      {
        do: 'ask',
        when: "self.holds('crimson-shade') == 0",
        type: 'choice',
        bind: 'craving',
        label: 'Has no dose of crimson shade',
        options: [
          { value: 'leaves', label: 'Leaves the warband', steps: [leaves('left')] },
          { value: 'dosed', label: 'Was given one after all' },
        ],
      },
    ],
  },
  { id: 'misled', label: 'Its next opponent chooses the scenario', lasts: NEXT_GAME, choosesScenario: 'opponent' },
  { id: 'guided', label: 'It chooses the next scenario', lasts: NEXT_GAME, choosesScenario: 'bearer' },
  { id: 'blessed', label: 'Blessed weapon', text: 'Wounds Undead and Possessed on 2+.' },
  { id: 'manual', label: 'Training manual', text: '+1 to the maximum WS.' },
];

export const belongingProcedures: Procedure[] = [
  {
    id: 'usedUp',
    name: 'Items that are used up',
    on: 'afterBattle',
    when: "self.holds('gear') > 0",
    steps: [
      eachHeld('garlic', lose),
      doses,
      when(
        'self.leader && self.fell',
        eachHeld(
          'cathayan-silk-clothes',
          d6('Silk clothes', row([1, 3], 'Ruined', '', lose), row([4, 6], 'Unharmed', '')),
        ),
      ),
      eachHeld('horse', ...mountFell),
      eachHeld('warhorse', ...mountFell),
      eachHeld(
        'wardog',
        { do: 'ask', type: 'tick', bind: 'fell', label: 'The wardog was out of action' },
        when('fell', d6('Wardog', row([1, 2], 'Lost', '', lose), row([3, 6], 'Recovers', ''))),
      ),
    ],
  },
  {
    id: 'readMaps',
    name: 'Reading a map',
    for: 'force',
    steps: [
      eachHeld(
        'mordheim-map',
        d6(
          'Mordheim map',
          row(1, 'A fake', '', forceGains('misled')),
          row(
            [2, 3],
            'Vague',
            '',
            note('One die of the next exploration may be re-rolled.'),
            set('mapRerolls', 'force.mapRerolls + 1'),
          ),
          row(4, 'Of the catacombs', '', forceGains('guided')),
          row(
            5,
            'Accurate',
            '',
            note('Three dice of the next exploration may be re-rolled.'),
            set('mapRerolls', 'force.mapRerolls + 3'),
          ),
          row(6, 'A master map', '', supply('master-map')),
        ),
        lose,
      ),
    ],
  },
  {
    id: 'reminders',
    name: 'Reminders',
    on: 'beforeBattle',
    for: 'force',
    steps: [
      { do: 'pick', how: 'all', from: 'marks', as: 'mark', steps: [note('{mark.label}.')] },
      {
        do: 'pick',
        when: 'force.graveRobbers',
        how: 'all',
        from: 'opponents',
        as: 'foe',
        where: "foe.is('sisters') || foe.is('witch-hunters')",
        steps: [
          note('In this game {foe.name} hate it, for robbing the graves.'),
          when('force.graveRobbers', set('graveRobbers', 'false')),
        ],
      },
    ],
  },
];

const closeTome: Step = {
  do: 'pick',
  from: 'items',
  as: 'item',
  where: "item.is('tome-of-magic')",
  label: 'Which tome?',
  steps: [lose],
};

export const belongingMatters: MatterRule[] = [
  {
    id: 'map',
    name: 'A map to read',
    for: 'force',
    due: "min(1, force.holds('mordheim-map'))",
    ways: [
      {
        id: 'read',
        label: 'Read the map',
        steps: [
          call('readMaps'),
          {
            do: 'pick',
            how: 'all',
            from: 'members',
            as: 'bearer',
            where: "bearer.holds('mordheim-map') > 0",
            steps: [{ do: 'as', who: 'bearer', steps: [call('readMaps')] }],
          },
        ],
      },
    ],
  },
  {
    id: 'tome',
    name: 'A tome to study',
    due: "self.holds('tome-of-magic') > 0 && (self.is('wizard') || self.is('arcane-lore')) ? 1 : 0",
    ways: [
      {
        id: 'own',
        label: 'A spell of their own list',
        when: "self.is('wizard')",
        steps: [{ do: 'learn', what: 'spell', mark: 'spell' }, closeTome],
      },
      {
        id: 'lesser',
        label: 'A spell of Lesser Magic',
        steps: [
          { do: 'learn', when: "self.is('arcane-lore')", what: 'list', mark: 'training', from: 'lesser-magic' },
          { do: 'learn', what: 'spell', mark: 'spell', from: 'lesser-magic' },
          closeTome,
        ],
      },
    ],
  },
];
