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

const buying = (models: string): Step[] => [
  { do: 'ask', type: 'text', bind: 'ware', label: 'What is bought?', suggest: 'items' },
  { do: 'let', bind: 'known', value: 'campaign.ware(ware)' },
  {
    do: 'ask',
    type: 'number',
    bind: 'price',
    label: 'The price of one',
    default: 'known.cost',
    min: 0,
    required: 'known.cost == 0',
  },
  {
    do: 'ask',
    type: 'choice',
    bind: 'kind',
    label: 'It is',
    default: 'known.tag',
    required: "known.tag == ''",
    options: [
      { value: 'weapon', label: 'A weapon' },
      { value: 'armour', label: 'Armour' },
      { value: 'gear', label: 'Something else' },
    ],
  },
  add('gold', `-price * ${models}`),
  { do: 'give', item: '{ware}', cost: 'price', tag: '{kind}' },
];

const withItem = (what: string, ...steps: Step[]): Step => ({
  do: 'pick',
  from: 'items',
  as: 'item',
  label: 'Which item?',
  steps,
  else: [{ do: 'check', that: 'false', strict: true, rule: `There is nothing to ${what}.` }],
});

const selling = (models: string): Step =>
  withItem(
    'sell',
    { do: 'ask', type: 'number', bind: 'price', label: 'What one fetches', help: 'It cost {item.cost}.', min: 0 },
    add('gold', `price * ${models}`),
    { do: 'move', item: 'item' },
  );

const handing = (where: string, stash?: string): Step =>
  withItem('move', {
    do: 'pick',
    from: 'members',
    as: 'taker',
    where: `!taker.captive && ${where}`,
    label: 'To whom?',
    steps: [{ do: 'move', item: 'item', to: 'taker' }],
    ...(stash && { none: stash, else: [{ do: 'move', item: 'item', to: 'force' }] }),
  });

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
  { do: 'tally', from: 'items', as: 'item', each: 'item.cost', bind: 'kit' },
  {
    do: 'ask',
    type: 'number',
    bind: 'price',
    label: 'The price of one, with his equipment',
    help: 'Each point of experience adds 2.',
    default: 'self.cost + kit',
    min: 0,
  },
  add('gold', '-recruits * (price + 2 * self.xp)'),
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

/** Until his injury roll is made, his equipment may yet be lost with him. */
const FREE = '!self.captive && size(self.matters.casualty) == 0';

export const tradingActions: Action[] = [
  { id: 'buy', label: 'Buy equipment', when: FREE, steps: buying('self.headcount') },
  { id: 'sell', label: 'Sell equipment', when: FREE, steps: [selling('self.headcount')] },
  { id: 'hand', label: 'Move equipment', when: FREE, steps: [handing('taker.id != self.id', 'The stash')] },
  { id: 'reinforce', label: 'Hire more members', when: "self.role == 'henchman'", steps: reinforce },
  { id: 'dismiss', label: 'Dismiss', when: FREE, steps: dismiss },
  { id: 'stock', label: 'Buy for the stash', for: 'force', steps: buying('1') },
  { id: 'clear', label: 'Sell from the stash', for: 'force', steps: [selling('1')] },
  { id: 'issue', label: 'Hand out from the stash', for: 'force', steps: [handing('true')] },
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
          do: 'ask',
          type: 'number',
          bind: 'fee',
          label: 'His upkeep',
          default: 'self.upkeep',
          required: 'self.upkeep == 0',
          min: 0,
        },
        when('fee > 0 && fee != self.upkeep', set('upkeep', 'fee')),
        add('gold', '-fee'),
      ],
    },
    { id: 'leave', label: 'Let him leave', steps: [leaves('left')] },
  ],
};

export const tradingProcedures: Procedure[] = [
  {
    id: 'hire',
    on: 'recruit',
    steps: [
      {
        do: 'check',
        when: "self.role == 'hero'",
        that: 'force.heroes <= 6',
        rule: 'A warband has six heroes at most.',
      },
      { do: 'tally', from: 'items', as: 'item', each: 'item.cost', bind: 'kit' },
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
    id: 'rateHiredSword',
    on: 'join',
    when: "self.role == 'hired-sword' && self.baseRating == 0",
    steps: [
      { do: 'let', bind: 'listed', value: "int(lookup('hiredSwords', self.type, 'rating'))" },
      { do: 'ask', type: 'number', bind: 'typed', when: 'listed == 0', label: 'His base rating', min: 0 },
      set('baseRating', 'listed + typed'),
    ],
  },
  {
    id: 'owedUpkeep',
    on: 'afterBattle',
    when: "self.role == 'hired-sword'",
    steps: [{ do: 'open', matter: 'upkeep' }],
  },
  { id: 'freshVeterans', on: 'afterBattle', for: 'force', when: 'force.veterans >= 0', steps: [set('veterans', '-1')] },
];
