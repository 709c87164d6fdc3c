import type { Boon } from '../../model/place.ts';
import type { MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, note, when } from '../phrases.ts';
import { visits } from './actions.ts';
import { idOf } from '../mordheim/lists/ids.ts';

interface Territory {
  name: string;
  /** The lower of its two totals on a D66. */
  roll?: number;
  income: number;
  /** What the gang can have in place of the income. */
  instead?: [label: string, ...steps: Step[]];
  /** What it has as well, at each cycle's end. */
  besides?: [label: string, ...steps: Step[]];
  /** It is worth 1 Reputation while it is held. */
  isRenowned?: boolean;
  /** What it does as the stake. */
  staked?: string;
}

const hangerOn = (who: string): Territory['instead'] => [
  `${who} for 30 less`,
  note('Only if the gang has none. Hangers-on are not on the lists, so add this one by hand.'),
];

const supplies = (label: string, item: string, count: number): Territory['instead'] => [
  label,
  { do: 'supply', item, count },
];

// prettier-ignore
const TERRITORIES: Territory[] = [
  { name: 'Settlement', income: 15, instead: ['A Ganger for 25 less', add('settlers', 25)] },
  { roll: 11, name: 'Bullet Den', income: 15, instead: hangerOn('An Ammo-Jack') },
  { roll: 13, name: 'Rogue Doc Shop', income: 15, instead: hangerOn('A Rogue Doc') },
  { roll: 15, name: 'Mess Shack', income: 15, instead: hangerOn('A Slopper') },
  { roll: 21, name: 'Drinking Hole', income: 15, instead: hangerOn('A Hive Watcher') },
  { roll: 23, name: 'Fence Hangout', income: 15, instead: hangerOn('A Dome Runner'), staked: 'D3×10 more for a side job' },
  { roll: 25, name: 'Bounty Den', income: 25, staked: 'a second side job' },
  { roll: 31, name: 'Generatorium', income: 15, isRenowned: true },
  { roll: 33, name: 'Corpse Farm', income: 25, staked: '10 credits for each enemy taken out' },
  { roll: 35, name: 'Tunnels', income: 20 },
  { roll: 41, name: 'Tech Bazaar', income: 15, besides: ['1 TP, and the Trading Post is open', ...visits(1)] },
  { roll: 43, name: 'Promethium Cache', income: 15, instead: supplies('Three hazard suits', 'hazard-suit', 3) },
  { roll: 45, name: 'Collapsed Dome', income: 20 },
  { roll: 51, name: 'Bone Shrine', income: 25 },
  { roll: 53, name: 'Mine Workings', income: 20, instead: supplies('Two respirators', 'respirator', 2) },
  { roll: 55, name: 'Gambling Den', income: 15, isRenowned: true },
  { roll: 61, name: 'Synth Still', income: 20 },
  { roll: 63, name: 'Old Ruins', income: 20 },
  { roll: 65, name: 'Fighting Pit', income: 25, staked: '1 XP more for each enemy felled or Seriously Injured in close combat' },
];

const losesFace = add('reputation', -1);
const HAS_FACE = 'force.reputation > 1';

function boonOf({ name, roll, income, instead, besides, isRenowned, staked }: Territory): Boon {
  const id = idOf(name);
  const text = [
    `${income} credits a cycle.`,
    instead && `Or instead: ${instead[0]}.`,
    besides && `Also ${besides[0]}.`,
    isRenowned && '1 Reputation while it is held.',
    staked && `As the stake: ${staked}.`,
  ];
  return {
    id,
    name,
    text: text.filter(Boolean).join(' '),
    ...(roll && { rolled: { from: roll, to: roll + 1 } }),
    ...(isRenowned && { gained: [add('reputation', 1)] }),
    lost: [
      ...(isRenowned ? [when(HAS_FACE, losesFace)] : []),
      when(`battle.result == 'loss' && isTakeover() && ${HAS_FACE}`, losesFace),
    ],
    periodEnd: [(instead ?? besides) ? { do: 'open', matter: id, amount: income } : add('takings', income)],
  };
}

export const boons: Boon[] = TERRITORIES.map(boonOf);

/** A territory that gives more than credits waits on the gang's page for the cycle's end. */
export const territoryMatters: MatterRule[] = TERRITORIES.flatMap(({ name, instead, besides }) => {
  if (!instead && !besides) return [];
  const [, ...extras] = besides ?? [];
  const [label, ...steps] = instead ?? [];
  return {
    id: idOf(name),
    name,
    text: besides
      ? `{matter.amount} credits. Also ${besides[0]}.`
      : '{matter.amount} credits, or something else instead.',
    for: 'force',
    periodEnd: true,
    amount: 'Income',
    ways: [
      { id: 'income', label: 'Take the income', steps: [add('credits', 'matter.amount'), ...extras] },
      ...(label ? [{ id: 'instead', label, steps }] : []),
    ],
  };
});

export const dealing: Procedure = {
  id: 'dealing',
  name: 'Each gang’s territories',
  on: 'deal',
  for: 'force',
  steps: [
    { do: 'place', boon: 'settlement', name: 'Settlement of {force.name}', held: true },
    { do: 'place', dice: 'D66', label: 'Its own territory', held: true },
    { do: 'ask', type: 'number', bind: 'spare', label: 'Territories to fight for', default: '3', min: 0, max: 9 },
    { do: 'repeat', times: 'spare', steps: [{ do: 'place', dice: 'D66', label: 'Unclaimed territory' }] },
  ],
};
