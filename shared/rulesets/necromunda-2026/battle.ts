import type { NamedExpression } from '../../model/named-expression.ts';
import type { Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, either, figure, set, when } from '../phrases.ts';

export const battleExpressions: NamedExpression[] = [
  figure('xpForPlaying', 1, 'XP for taking part', 'Experience'),
  figure('xpForFighter', 2, 'XP for taking out a fighter', 'Experience'),
  figure('xpForChampion', 3, 'XP for taking out a Leader, Champion, Brute or vehicle', 'Experience'),
  figure('downtimeCycle', 4, 'The cycle that is Downtime', 'Cycles'),
  {
    id: 'isTakeover',
    value: 'campaign.periods > downtimeCycle()',
    words: 'the Takeover has begun',
    opposite: 'the Takeover has not begun',
  },
];

const howMany = (bind: string, label: string, help?: string): Step => ({
  do: 'ask',
  type: 'number',
  bind,
  label,
  ...(help && { help }),
  default: '0',
  min: 0,
  max: 99,
});

const staked = (territory: string): string => `'${territory}' in battle.staked`;

const experience: Procedure = {
  id: 'experience',
  name: 'Experience',
  on: 'afterBattle',
  steps: [
    howMany('felled', 'Gangers or Prospects out'),
    howMany('champions', 'Leaders or Champions out'),
    howMany('assists', 'Serious Injuries and assists'),
    when(staked('fighting-pit'), howMany('brawls', 'Of these, in close combat')),
    { do: 'ask', type: 'tick', bind: 'objective', label: 'Held an objective' },
    when('self.rankedXp < 0', set('rankedXp', 'self.before.xp')),
    add(
      'xp',
      'xpForPlaying() + xpForFighter() * felled + xpForChampion() * champions + assists + brawls + (objective ? 1 : 0)',
    ),
    add('kills', 'felled + champions'),
  ],
};

const earns = (dice: string, label: string): Step[] => [
  { do: 'roll', dice, label: `${label}, × 10`, bind: 'tens' },
  add('credits', '10 * tens'),
];

/** The Takeover pays in D6 where the Occupation pays in D3. */
const byPhase = (dice: number, label: string): Step =>
  either('isTakeover()', earns(`${dice}D6`, label), earns(`${dice}D3`, label));

const sideJob = (bind: string, label: string): Step[] => [
  { do: 'ask', type: 'tick', bind, label: `${label} done` },
  either(bind, [byPhase(1, label), either(staked('fence-hangout'), earns('D3', 'Fence Hangout'))]),
];

const rewards: Procedure = {
  id: 'rewards',
  name: 'Rewards',
  on: 'afterBattle',
  for: 'force',
  when: "battle.result != ''",
  steps: [
    either(
      "battle.result == 'win'",
      [byPhase(2, 'Credits for the win'), add('reputation', 'isTakeover() ? 2 : 1')],
      [byPhase(1, 'Credits')],
    ),
    ...sideJob('job', 'Side job'),
    either(staked('bounty-den'), sideJob('bounty', 'Second side job')),
    either(staked('corpse-farm'), [
      {
        do: 'tally',
        from: 'members',
        as: 'fighter',
        each: 'fighter.kills - fighter.before.kills',
        bind: 'kills',
        called: 'the survivors’ kills',
      },
      {
        do: 'ask',
        type: 'number',
        bind: 'corpses',
        label: 'Enemies taken out, for the Corpse Farm',
        default: 'kills',
        min: 0,
        max: 99,
      },
      add('credits', '10 * corpses'),
    ]),
  ],
};

const homeIsSafe: Procedure = {
  id: 'homeIsSafe',
  name: 'A Settlement is never staked',
  on: 'beforeBattle',
  for: 'force',
  when: "battle.result == 'win'",
  steps: [{ do: 'check', that: `!(${staked('settlement')})`, rule: 'A Settlement is never the stake.' }],
};

export const battleProcedures: Procedure[] = [homeIsSafe, experience, rewards];
