import type { Action, Catalogue, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, either, leaves, set, when } from '../phrases.ts';

const BASE_RATINGS = {
  'Halfling Scout': 5,
  'Elf Ranger': 12,
  'Troll Slayer': 12,
  Warlock: 16,
  Freelancer: 21,
  'Pit Fighter': 22,
  Ogre: 25,
};

export const hiredSwords: Catalogue = {
  id: 'hiredSwords',
  name: 'Hired swords',
  columns: [{ id: 'rating', label: 'Base rating' }],
  entries: Object.entries(BASE_RATINGS).map(([name, rating]) => ({ name, values: { rating } })),
};

const reinforce: Step[] = [
  { do: 'ask', type: 'number', bind: 'recruits', label: 'How many join?', default: '1', min: 1, max: 99 },
  either('self.xp > 0 && force.veterans < 0', [
    { do: 'roll', dice: '2D6', label: 'Experience available', bind: 'roll' },
    set('veterans', 'roll'),
  ]),
  {
    do: 'check',
    when: 'self.xp > 0',
    that: 'recruits * self.xp <= force.veterans',
    rule: 'They would need {recruits * self.xp} experience in all, and {force.veterans} is available.',
  },
  when('self.xp > 0', set('veterans', 'max(0, force.veterans - recruits * self.xp)')),
  { do: 'outfit', count: 'recruits', bind: 'kit' },
  {
    do: 'ask',
    type: 'number',
    bind: 'price',
    label: 'Gold paid',
    help: '{self.cost} each, {2 * self.xp} each for experience, and {kit} for equipment.',
    default: 'recruits * (self.cost + 2 * self.xp) + kit',
    min: 0,
  },
  add('gold', '-price'),
  add('members', 'recruits'),
];

const dismiss: Step[] = [
  {
    do: 'ask',
    type: 'number',
    bind: 'going',
    when: 'self.headcount > 1',
    label: 'How many go?',
    default: 'self.headcount',
    min: 1,
    max: 'self.headcount',
  },
  either(
    'going > 0 && going < self.headcount',
    [{ do: 'repeat', times: 'going', steps: [{ do: 'move', to: 'force', oneSet: true }] }, add('members', '-going')],
    [leaves('dismissed')],
  ),
];

/** Until the injury roll is made, the equipment may yet be lost with its owner. */
export const FREE = '!self.captive && size(self.matters.casualty) == 0';

export const tradingActions: Action[] = [
  { id: 'reinforce', label: 'Hire more members', when: "self.role == 'henchman'", steps: reinforce },
  { id: 'dismiss', label: 'Dismiss', when: FREE, steps: dismiss },
];

export const upkeep: MatterRule = {
  id: 'upkeep',
  name: 'Upkeep to pay',
  text: 'A hired sword is paid after each battle, or leaves.',
  holds: 'out',
  ways: [
    {
      id: 'pay',
      label: 'Pay upkeep',
      steps: [
        {
          do: 'let',
          bind: 'grudge',
          value: "self.is('elf') && force.holds('dwarf') > 0 || self.is('dwarf') && force.holds('elf') > 0",
        },
        {
          do: 'ask',
          type: 'number',
          bind: 'fee',
          label: 'The upkeep',
          default: 'grudge ? 2 * self.upkeep : self.upkeep',
          required: 'self.upkeep == 0',
          min: 0,
        },
        when('self.upkeep == 0 && fee > 0 && !grudge', set('upkeep', 'fee')),
        add('gold', '-fee'),
      ],
    },
    { id: 'leave', label: 'Let them go', steps: [leaves('left')] },
  ],
};

export const tradingProcedures: Procedure[] = [
  {
    id: 'hire',
    name: 'Paying for a recruit who is on no list',
    on: 'recruit',
    steps: [
      {
        do: 'check',
        // A warband that follows a list is held to this by its limits.
        when: "self.role == 'hero' && !force.isListed()",
        that: 'force.heroes <= mostHeroes()',
        rule: 'A warband has {mostHeroes()} heroes at most.',
      },
      { do: 'tally', from: 'items', as: 'item', each: 'item.cost', bind: 'kit', called: 'the price of the equipment' },
      {
        do: 'ask',
        type: 'number',
        bind: 'price',
        label: 'Gold paid, equipment included',
        default: '(self.cost + kit) * self.headcount',
        min: 0,
      },
      add('gold', '-price'),
    ],
  },
  {
    id: 'firstSpells',
    name: 'First spells',
    on: 'recruit',
    when: "self.is('caster')",
    steps: [
      {
        do: 'repeat',
        times: "self.is('hired-warlock') ? 2 : 1",
        steps: [{ do: 'learn', what: 'spell', mark: 'spell' }],
      },
    ],
  },
  {
    id: 'rateHiredSword',
    name: 'A hired sword’s rating',
    on: 'join',
    when: "self.role == 'hired-sword' && self.baseRating == 0",
    steps: [
      {
        do: 'let',
        bind: 'listed',
        value: "int(lookup('hiredSwords', self.type, 'rating'))",
        called: 'the listed rating',
      },
      { do: 'ask', type: 'number', bind: 'typed', when: 'listed == 0', label: 'The base rating', min: 0 },
      set('baseRating', 'listed + typed'),
    ],
  },
  {
    id: 'owedUpkeep',
    name: 'Upkeep',
    on: 'afterBattle',
    when: "self.role == 'hired-sword'",
    steps: [{ do: 'open', matter: 'upkeep' }],
  },
  {
    id: 'freshVeterans',
    name: 'New veterans for hire',
    on: 'afterBattle',
    for: 'force',
    when: 'force.veterans >= 0',
    steps: [set('veterans', '-1')],
  },
];
