import type { Scenario } from '../../model/lists.ts';
import type { Amount } from '../../model/notation.ts';
import type { Step } from '../../model/step.ts';
import { add, either, figure, note, set, when } from '../phrases.ts';
import { forHero, gold, maybeItem, maybeShards, rolled } from './loot.ts';

export const scenarioAwards = [
  figure('farEdgeAward', 1, 'For leaving first in a Street Fight', 'Experience in scenarios'),
  figure('chestAward', 2, 'For finding the Hidden Treasure', 'Experience in scenarios'),
  figure('counterAward', 1, 'For each counter in a Wyrdstone Hunt', 'Experience in scenarios'),
  figure('breakthroughAward', 1, 'For a Breakthrough', 'Experience in scenarios'),
];

const count = (bind: string, label: string, max: Amount, fallback = '0'): Step => ({
  do: 'ask',
  type: 'number',
  bind,
  label,
  default: fallback,
  min: 0,
  max,
});

/** Experience that one hero in the whole battle can earn. A side is asked only if no opponent has claimed it. */
function oneHero(label: string, xp: Amount, ...more: Step[]): Pick<Scenario, 'before' | 'after'> {
  const claim = [add('xp', xp), set('claimed', 'true')];
  return {
    before: [set('claimed', 'false')],
    after: [
      { do: 'tally', from: 'opponents', as: 'foe', where: 'foe.claimed', bind: 'claims' },
      either(
        'claims == 0',
        [forHero(label, claim, { where: 'hero.fought', none: 'Nobody' })],
        [note(`${label} A hero of the other side.`)],
      ),
      ...more,
    ],
  };
}

/** How many of a force's heroes fell, the dead included. */
const fallenHeroes = (of: string, bind: string): Step[] => [
  {
    do: 'tally',
    from: 'members',
    of: `${of}.before`,
    as: 'hero',
    where: "hero.role == 'hero' && hero.fought",
    bind: 'fielded',
  },
  {
    do: 'tally',
    from: 'members',
    of,
    as: 'hero',
    where: "hero.role == 'hero' && hero.fought && !hero.fell",
    bind: 'standing',
  },
  { do: 'let', bind, value: 'fielded - standing' },
];

const chanceEncounter: Pick<Scenario, 'before' | 'after'> = {
  before: [rolled('D3', 'Shards that it carries, D3', 'carried'), set('carried', 'carried')],
  after: [
    ...fallenHeroes('force', 'lost'),
    add('shards', 'max(0, force.carried - lost)'),
    {
      do: 'pick',
      how: 'all',
      from: 'opponents',
      as: 'foe',
      steps: [
        {
          do: 'ask',
          type: 'number',
          bind: 'theirs',
          when: 'foe.outside',
          label: 'Shards that {foe.name} carried',
          min: 1,
          max: 3,
        },
        ...fallenHeroes('foe', 'fallen'),
        // With one opponent from the campaign, whoever fell there was put out by this warband.
        {
          ...count('felled', 'Heroes of {foe.name} that it put out', 99, 'fallen'),
          required: 'foe.outside || battle.opponents > 1',
        } as Step,
        add('shards', 'min(felled, theirs + foe.carried)'),
      ],
    },
  ],
};

function scenario(total: number, id: string, name: string, text: string, steps: Partial<Scenario> = {}): Scenario {
  return { id, name, text, roll: { dice: '2D6', total }, ...steps };
}

export const scenarios: Scenario[] = [
  scenario(
    3,
    'street-fight',
    'Street Fight',
    'Experience, usually +1, to the first hero, of either side, to leave by the far edge.',
    oneHero('Who was the first of either side to leave by the far edge?', 'farEdgeAward()'),
  ),
  scenario(
    4,
    'hidden-treasure',
    'Hidden Treasure',
    'Experience, usually +2, to a hero who finds the chest. The winner opens it.',
    oneHero(
      'Who found the chest?',
      'chestAward()',
      either("battle.result == 'win'", [
        ...gold('3D6'),
        maybeItem(3, 'sword'),
        maybeItem(4, 'light-armour'),
        maybeShards(5),
        maybeItem(5, 'gem', 'D3'),
      ]),
    ),
  ),
  scenario(
    5,
    'wyrdstone-hunt',
    'Wyrdstone Hunt',
    'There are D3 + 1 counters. Each that is held at the end gives a shard and experience, usually +1.',
    {
      each: [
        count('held', 'Counters held', 4),
        add('shards', 'held'),
        when("self.learns && self.role != 'hired-sword'", add('xp', 'counterAward() * held')),
      ],
    },
  ),
  scenario(6, 'occupy', 'Occupy', 'Equal buildings is a draw, with no winning leader.'),
  scenario(7, 'skirmish', 'Skirmish', 'The usual experience.'),
  scenario(
    8,
    'breakthrough',
    'Breakthrough',
    'Experience, usually +1, to each hero who breaks through, and to the group of a henchman who does.',
    {
      each: [
        when("self.learns && self.role != 'hired-sword'", count('through', 'Broke through', 'self.headcount')),
        add('xp', 'through > 0 ? breakthroughAward() : 0'),
      ],
    },
  ),
  scenario(9, 'surprise-attack', 'Surprise Attack', 'The usual experience.'),
  scenario(
    10,
    'chance-encounter',
    'Chance Encounter',
    'Each side carries D3 shards. It loses one for each hero who falls, and takes one for each that it fells.',
    chanceEncounter,
  ),
  scenario(
    11,
    'defend-the-find',
    'Defend the Find',
    'A shard for each hero in the building at the end, three at most for each warband.',
    {
      after: [count('inside', 'Heroes in the building at the end', 99), add('shards', 'min(3, inside)')],
    },
  ),
];
