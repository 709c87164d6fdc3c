import type { MatterRule, RuleSet, Table } from '../../model/rule-set.ts';
import { call, d6, either, leaves, nextGame, note, row } from '../phrases.ts';

const captured = { do: 'open', matter: 'liberation' } as const;

export const injury: Table = {
  id: 'injury',
  name: 'Injury',
  text: 'Rolled after the battle for each casualty. Low is good. A Primarch rolls two dice and keeps the lower.',
  dice: 'D6',
  variants: [{ when: "self.role == 'primarch'", dice: '2D6', keep: 'lowest' }],
  modifiers: [
    {
      id: 'cause',
      label: 'How did they fall?',
      options: [
        { label: 'In the ordinary way', by: 0 },
        { label: 'Fell Back off the table', by: -1 },
        { label: 'Caught in a Sweeping Advance', by: -1 },
        { label: 'In a Tank Shock or Death or Glory', by: -1 },
        { label: 'In a Challenge', by: 1 },
      ],
    },
    { id: 'instantDeath', label: 'Instant Death', by: 1 },
    { id: 'destroyer', label: 'Destroyer', by: 1 },
  ],
  rows: [
    row([1, 2], 'Survived', 'No lasting harm.'),
    row(3, 'Shaken', '−1 Ld in their next game.', nextGame({ Ld: -1 })),
    row(4, 'Wounded', '−1 W in their next game.', nextGame({ W: -1 })),
    row(
      5,
      'Captured',
      'Only a Liberation mission frees the captive. A Primarch or Special Character may escape first, on a 4+.',
      either(
        "self.role == 'hero'",
        [captured],
        [
          d6(
            'Escape',
            row([1, 3], 'Held', '', captured),
            row([4, 6], 'Escaped', '−1 W and −1 T in their next game.', nextGame({ W: -1, T: -1 })),
          ),
        ],
      ),
    ),
    { ...row(6, 'Fatality', 'Slain, or too badly hurt to stay in the warzone.', leaves('fatality')), andUp: true },
  ],
};

export const fates: RuleSet['fates'] = [
  {
    id: 'fatality',
    label: 'Fatality',
    steps: [
      {
        do: 'pick',
        how: 'all',
        from: 'items',
        as: 'relic',
        where: "'relic' in relic.tags",
        steps: [
          { do: 'move', item: 'relic' },
          { do: 'close', matter: 'recoveredRelic', detail: '{relic.name}' },
          {
            do: 'open',
            when: '!among(relic.name, player.matters.lostRelic)',
            matter: 'lostRelic',
            detail: '{relic.name}',
            amount: 'relic.cost',
          },
        ],
      },
    ],
  },
  { id: 'retired', label: 'Retired' },
];

export const liberation: MatterRule = {
  id: 'liberation',
  name: 'Captured',
  label: 'Held by {matter.against.name}',
  text: 'A Liberation mission (Conquest, page 221) is the only way out. If it is lost, drawn or not played, the captive is a Fatality.',
  holds: 'captive',
  against: 'Who is the captor?',
  mission: {
    name: 'The Liberation of {self.name}',
    steps: [either("battle.result == 'win'", [{ do: 'close' }], [leaves('fatality')])],
  },
  ways: [
    { id: 'abandon', label: 'Not playing it', text: 'The captive becomes a Fatality.', steps: [leaves('fatality')] },
  ],
};

export const lostRelic: MatterRule = {
  id: 'lostRelic',
  name: 'Lost relic',
  label: 'Lost relic: {matter.detail}',
  text: 'None of {player.name}’s heroes can carry it until {player.name} wins a Relic Hunt for it (Conquest, page 228).',
  for: 'player',
  detail: 'Which relic?',
  closed: 'recovered a lost relic: {detail}',
  mission: {
    name: 'The Relic Hunt for the {matter.detail}',
    steps: [
      either(
        "battle.result == 'win'",
        [
          { do: 'close', matter: 'lostRelic', detail: '{matter.detail}' },
          { do: 'open', matter: 'recoveredRelic', detail: '{matter.detail}', amount: 'matter.amount' },
        ],
        [note('The relic stays lost. The hunt can be tried again.')],
      ),
    ],
  },
  ways: [],
};

const handedOver = { do: 'give', item: '{matter.detail}', tag: 'relic' } as const;

export const recoveredRelic: MatterRule = {
  id: 'recoveredRelic',
  name: 'Recovered relic',
  label: 'Recovered relic: {matter.detail}',
  for: 'player',
  detail: 'Which relic?',
  ways: [
    {
      id: 'give',
      label: 'Give it to a hero',
      steps: [
        {
          do: 'pick',
          from: 'members',
          as: 'bearer',
          where: "bearer.role == 'hero' && !bearer.captive",
          label: 'Who carries it?',
          steps: [
            {
              do: 'as',
              who: 'bearer',
              steps: [
                either('matter.amount > 0', [{ ...handedOver, cost: 'matter.amount' }], [handedOver]),
                call('takeUpRelics'),
              ],
            },
          ],
          else: [{ do: 'check', that: 'false', strict: true, rule: '{player.name} has no free hero to carry it.' }],
        },
      ],
    },
    { id: 'keep', label: 'Keep it for a later hero', steps: [] },
  ],
};
