import type { NamedExpression } from '../../model/named-expression.ts';
import type { Action, Catalogue, Field, MatterRule, Procedure, RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, either, set, when } from '../phrases.ts';
import { ducatsBy, earns, forEach, forKit, lostIfTicked } from './phrases.ts';
import { endQuartermasterStep } from './quartermaster.ts';

// What a warband may field in each game, and what a game earns it.

const FIELD_STRENGTHS = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22];

export const thresholds: Catalogue = {
  id: 'thresholds',
  name: 'What may be fielded, by game',
  columns: [
    { id: 'ducats', label: 'Threshold' },
    { id: 'models', label: 'Field strength' },
  ],
  entries: FIELD_STRENGTHS.map((models, played) => ({
    name: `${played + 1}`,
    values: { ducats: 700 + 100 * played, models },
  })),
};

export const gameExpressions: NamedExpression[] = [
  {
    id: 'nextGame',
    value: `string(min(${FIELD_STRENGTHS.length}, force.games + force.headStart + 1))`,
    words: 'the next game',
  },
];

const hiddenOnForce = (id: string, label: string, type: Field['type']): Field => ({
  id,
  label,
  on: 'force',
  type,
  hidden: true,
});

export const gameFields: Field[] = [
  {
    id: 'threshold',
    label: 'Threshold',
    on: 'force',
    type: 'number',
    compute: "lookup('thresholds', nextGame(), 'ducats')",
  },
  {
    id: 'fieldStrength',
    label: 'Field strength',
    on: 'force',
    type: 'number',
    compute: "lookup('thresholds', nextGame(), 'models')",
  },
  hiddenOnForce('benched', 'Left out of the last game', 'list'),
  hiddenOnForce('doers', 'Did a Deed in the last game', 'list'),
  hiddenOnForce('won', 'Won the last game', 'tick'),
];

export const army: RuleSet['army'] = {
  totals: [
    { id: 'fielded', label: 'Ducats', each: 'self.worth()', most: 'force.threshold' },
    { id: 'strength', label: 'Models', each: 1, most: 'force.fieldStrength' },
  ],
};

const countOf = (bind: string, called: string, where: string): Step => ({
  do: 'tally',
  from: 'members',
  as: 'model',
  where,
  bind,
  called,
});

/** Makes a list field of the ids of the models of whom `where` holds. */
const noting = (field: string, where: string): Step[] => [
  when(`size(force.${field}) > 0`, set(field, '[]')),
  forEach(where, set(field, `force.${field} + [self.id]`)),
];

const countDeeds: Step[] = [
  { do: 'ask', type: 'number', label: 'Deeds', bind: 'done', default: '0', min: 0, max: 9 },
  add('deeds', 'done'),
  add('allDeeds', 'done'),
];

const modelAfterwards: Step[] = [
  when('!self.fell', add('glory', "self.holds('knighthood') + self.holds('screamingSkull')")),
  when("self.role == 'elite' && !isFallen(self)", earns('xpForThatGame(true, self.deeds > self.before.deeds)')),
  forKit("kit.is('consumable') && !kit.is('resurrectionEngine')", ...lostIfTicked('Used the {kit.name.lowerAscii()}')),
];

const warbandAfterwards: Step[] = [
  add('games', 1),
  { do: 'let', bind: 'done', value: 'force.allDeeds - force.before.allDeeds', called: 'its Deeds' },
  add('glory', 'done'),
  forEach("model.role == 'elite' && !model.fought && !isFallen(model)", earns('xpForThatGame(false, false)')),
  either("force.holds('salvageGolem') > 0", ducatsBy('D6', 5, 'Salvage golem')),
  countOf('scarred', 'the models with a scar', 'model.scars > 0'),
  {
    do: 'open',
    matter: 'hospital',
    when: "scarred > 0 && force.holds('fieldHospital') > 0 && force.holds('surgeon') > 0",
  },
  ...noting('benched', '!model.fought'),
  ...noting('doers', 'model.deeds > model.before.deeds'),
  countOf('showOffs', 'its Show Offs', 'model.marks.showOff > 0'),
  countOf('hopefuls', 'the models who may take a die', 'mayTakeADie(model)'),
  { do: 'open', matter: 'promotions', when: 'hopefuls > 0', amount: 'min(30, 1 + done + showOffs)' },
  when("force.won != (battle.result == 'win')", set('won', '!force.won')),
  { do: 'open', matter: 'exploration', amount: 'force.games' },
];

export const gameProcedures: Procedure[] = [
  {
    id: 'marchOut',
    name: 'The quartermaster step ends',
    on: 'beforeBattle',
    for: 'force',
    steps: endQuartermasterStep,
  },
  { id: 'deeds', name: 'Glorious Deeds', on: 'afterBattle', evenIfGone: true, steps: countDeeds },
  { id: 'modelAfterwards', name: 'Experience and consumables', on: 'afterBattle', steps: modelAfterwards },
  {
    id: 'warbandAfterwards',
    name: 'Glory, promotion dice and exploration',
    on: 'afterBattle',
    for: 'force',
    steps: warbandAfterwards,
  },
];

export const joinLate: Action = {
  id: 'joinLate',
  label: 'Catch up, as a latecomer',
  text: 'Brings the threshold of whoever has played most, and 4 XP to share for each of their games.',
  for: 'force',
  when: 'force.games + force.headStart == 0 && campaign.battles > 0',
  steps: [
    {
      do: 'tally',
      from: 'opponents',
      as: 'rival',
      each: 'rival.games',
      highest: true,
      bind: 'most',
      called: 'the most games played',
    },
    { do: 'let', bind: 'earlier', value: 'force.threshold', called: 'the first threshold' },
    add('headStart', 'most'),
    add('ducats', 'force.threshold - earlier'),
    add('xpToShare', '4 * most'),
  ],
};

/** It waits until the latecomer has recruited all the elites that it wants. */
export const shareExperience: MatterRule = {
  id: 'shareExperience',
  name: 'Experience to share',
  text: '{force.xpToShare} XP, among the elites.',
  for: 'force',
  due: 'min(1, force.xpToShare)',
  ways: [
    {
      id: 'share',
      label: 'Share it out',
      steps: [
        forEach(
          "model.role == 'elite'",
          {
            do: 'ask',
            type: 'number',
            label: 'XP, of {force.xpToShare} left',
            bind: 'given',
            default: '0',
            min: 0,
            max: 'force.xpToShare',
          },
          add('xpToShare', '-given'),
          earns('given'),
        ),
      ],
    },
  ],
};
