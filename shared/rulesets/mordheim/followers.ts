import type { NamedExpression } from '../../model/named-expression.ts';
import type { Action, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, either, gains, leaves, misses, note, rollOn } from '../phrases.ts';
import { MUTATIONS } from './lists/items.ts';

// The later warbands' own rules between battles. The Carnival's are in nurgle.ts.

export const loseOne: Step[] = [add('members', -1), either('self.members == 0', [leaves('dead')])];

/** The Battle page knows how many of a group fell, but not which, so a group with casualties is asked. */
export const howManyStanding = (label: string): Step => ({
  do: 'ask',
  type: 'number',
  bind: 'standing',
  label,
  default: 'self.fell ? 0 : self.headcount',
  required: 'self.fell && self.before.headcount > 1',
  min: 0,
  max: 'self.headcount',
});

export const isGuarded: NamedExpression = {
  id: 'isGuarded',
  value: "self.is('kislevites-bear-tamer') && force.bears > 0",
  words: 'the hero’s Bear stands guard',
  opposite: 'no Bear stands guard',
};

/** Ruling V10. */
export const unlessGuarded = ({ steps = [], ...row }: Row): Row => ({
  ...row,
  steps: [either('!isGuarded()', steps, [note('The Bear stands guard: a Full Recovery.')])],
});

/** Ruling V14. */
export const feeding: MatterRule = {
  id: 'feeding',
  name: 'A Troll to feed',
  text: 'A Troll is fed after each of the warband’s battles, or leaves.',
  holds: 'out',
  ways: [
    { id: 'pay', label: 'Pay 15 gold crowns', steps: [add('gold', -15)] },
    {
      id: 'sacrifice',
      label: 'Give up two Goblins or Squigs',
      when: 'force.gold < 15 && force.goblins + force.squigs >= 2',
      steps: [
        {
          do: 'repeat',
          times: 2,
          steps: [
            {
              do: 'pick',
              from: 'members',
              as: 'meal',
              where: "meal.is('goblin') || meal.is('squig')",
              label: 'From which group?',
              steps: [{ do: 'as', who: 'meal', steps: loseOne }],
            },
          ],
        },
      ],
    },
    { id: 'leave', label: 'Let it go', steps: [leaves('left')] },
  ],
};

/** Ruling V5. */
export const mutation: Action = {
  id: 'mutation',
  label: 'Buy a mutation',
  when: "self.is('mutant-skill') && self.holds('mutation') == 0",
  steps: [
    {
      do: 'ask',
      type: 'choice',
      bind: 'mutation',
      label: 'Which mutation?',
      options: MUTATIONS.map(({ id, name, cost }) => ({
        value: id,
        label: `${name}, ${cost} gc`,
        steps: [add('gold', -cost), { do: 'supply', item: id }],
      })),
    },
  ],
};

const heirloomKnown = (id: string, on: Procedure['on']): Procedure => ({
  id,
  name: 'An heirloom is noted',
  on,
  when: "self.marks.heirloom == 0 && self.holds('heirloom') > 0",
  steps: [
    {
      do: 'pick',
      how: 'all',
      from: 'items',
      as: 'item',
      where: "item.is('heirloom')",
      steps: [gains('heirloom', '{item.name}')],
    },
  ],
});

export const followerProcedures: Procedure[] = [
  heirloomKnown('heirloomBrought', 'join'),
  heirloomKnown('heirloomBought', 'beforeBattle'),
  {
    id: 'untamedBear',
    name: 'A bear without its Tamer',
    on: 'beforeBattle',
    when: "self.is('kislevites-trained-bear') && force.tamers == 0",
    steps: [misses(1, 'No Tamer')],
  },
  {
    id: 'ballAndChain',
    name: 'Swinging a ball and chain',
    on: 'afterBattle',
    when: "self.before.holds('ball-and-chain') > 0 && self.before.holds('mad-cap-mushrooms') > 0",
    steps: [
      howManyStanding('How many swung a ball and chain, and stayed standing?'),
      { do: 'repeat', times: 'standing', singly: true, steps: [rollOn('outOfAction')] },
    ],
  },
  {
    id: 'hungryTroll',
    name: 'Feeding a Troll',
    on: 'afterBattle',
    for: 'force',
    when: "force.is('orcs')",
    steps: [
      {
        do: 'pick',
        how: 'all',
        from: 'members',
        as: 'troll',
        where: "troll.is('orcs-troll')",
        steps: [{ do: 'as', who: 'troll', steps: [{ do: 'open', matter: 'feeding' }] }],
      },
    ],
  },
  {
    id: 'trollCasualty',
    name: 'A Troll out of action',
    on: 'casualty',
    when: "self.is('orcs-troll')",
    steps: [note('A Troll regenerates, and makes no roll.')],
  },
];
