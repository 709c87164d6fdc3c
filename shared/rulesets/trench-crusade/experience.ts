import type { Track } from '../../model/lists.ts';
import type { NamedExpression } from '../../model/named-expression.ts';
import type { Counter, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, d6, either, figure, note, row, when } from '../phrases.ts';
import { choice, earns, has } from './phrases.ts';
import { patronOffers, skillTables } from './skills.ts';

const ADVANCES_AT = [2, 4, 7, 10, 14, 18];

export const tracks: Track[] = [
  { id: 'limited', counter: 'xp', when: "self.role == 'elite' && self.is('limited')", at: ADVANCES_AT.slice(0, 3) },
  { id: 'elite', counter: 'xp', when: "self.role == 'elite'", at: ADVANCES_AT },
];

export const experienceCounters: Counter[] = [
  { id: 'xp', label: 'Experience', short: 'XP', on: 'character', roles: ['elite'], max: "self.is('limited') ? 7 : 18" },
  { id: 'advances', label: 'Advances taken', on: 'character', hidden: true },
  {
    id: 'deeds',
    label: 'Glorious Deeds',
    one: 'Glorious Deed',
    on: 'character',
    hidden: true,
    leader: 'Most Glorious Deeds',
  },
  { id: 'misses', label: 'Promotion misses', one: 'promotion miss', on: 'force' },
];

export const experienceExpressions: NamedExpression[] = [
  figure('mostElites', 6, 'The most elites', 'Promotions'),
  figure('missesBeforeASix', 5, 'Misses that make the next die a 6', 'Promotions'),
  {
    id: 'mayTakeADie',
    takes: [{ name: 'model', type: 'Character' }],
    value:
      "!isFallen(model) && (model.role == 'elite' ? model.marks.headWound > 0 : !model.is('lowly') && model.marks.homunculus == 0 && force.elites < mostElites())",
    words: '{model} can be promoted, or has a Head Wound',
    opposite: '{model} cannot be promoted, and has no Head Wound',
  },
  {
    id: 'xpForThatGame',
    takes: [
      { name: 'played', type: 'bool' },
      { name: 'didADeed', type: 'bool' },
    ],
    value: "(played ? 1 : 0) + (didADeed ? 1 : 0) + force.holds('warStories') - self.marks.warStories",
    words: '1 for playing, 1 for any Deeds and 1 for another’s War Stories',
  },
];

export const experienceProcedures: Procedure[] = [
  {
    id: 'earn',
    name: 'Gaining experience',
    takes: { xp: 'int' },
    when: 'xp > 0',
    steps: [either(has('headWound'), [note('A Head Wound: no experience.')], [add('xp', 'xp')])],
  },
  { id: 'patronSkill', name: 'Choosing a Patron skill', steps: [choice('Which Patron skill?', ...patronOffers)] },
];

/** Promotions come before experience, so whoever a 6 makes fit for it has that game's. */
const aSix: Step[] = [
  add('misses', '-force.misses'),
  either("self.role == 'troop'", [{ do: 'promote', role: 'elite' }], [{ do: 'unmark', mark: 'headWound' }]),
  earns(
    'xpForThatGame(self.battles > 0 && !(self.id in matter.remembered.benched), self.id in matter.remembered.doers)',
  ),
];

const promotionDie = either(
  'force.misses >= missesBeforeASix()',
  [note('After {force.misses} misses, this die is a 6.'), ...aSix],
  [d6('Promotion', row([1, 5], 'A miss', '', add('misses', 1)), row(6, 'Promoted', '', ...aSix))],
);

export const promotions: MatterRule = {
  id: 'promotions',
  name: 'Promotions',
  label: "Promotions, with {matter.amount} {matter.amount == 1 ? 'die' : 'dice'}",
  text: 'One die, and one for each Glorious Deed. They are shared out before any is rolled.',
  for: 'force',
  amount: 'How many dice?',
  remembers: ['benched', 'doers'],
  ways: [
    {
      id: 'roll',
      label: 'Share the dice',
      steps: [
        {
          do: 'share',
          label: 'Die',
          count: 'matter.amount',
          as: 'model',
          where: 'mayTakeADie(model)',
          freely: 2,
          bind: 'dice',
          steps: [{ do: 'repeat', times: 'dice', steps: [when('mayTakeADie(self)', promotionDie)] }],
        },
      ],
    },
  ],
};

const pickTable = (bind: string, label: string, taken?: string): Step => ({
  do: 'ask',
  type: 'choice',
  bind,
  label,
  options: skillTables.map(({ id, name }) => ({
    value: id,
    label: name,
    ...(taken && { barred: { when: `${taken} == '${id}'`, because: 'The two tables must differ.' } }),
  })),
});

/** A table that was not picked is not rolled on, which leaves its name at 0. */
const rollTwoKeepOne: Step[] = [
  pickTable('first', 'First table'),
  pickTable('second', 'Second table', 'first'),
  ...skillTables.map(({ id }): Step => ({
    do: 'roll',
    when: `'${id}' in [first, second]`,
    table: id,
    unapplied: true,
    bind: id,
  })),
  choice(
    'Which skill is kept?',
    ...skillTables.map(({ id }) => ({
      value: id,
      label: `{resultOn('${id}', ${id})}`,
      when: `${id} > 0`,
      steps: [{ do: 'row', table: id, total: id } satisfies Step],
    })),
  ),
];

export const advance: MatterRule = {
  id: 'advance',
  name: 'Advance due',
  text: 'Pick two tables, roll 2D6 on each, and keep one skill.',
  due: `self.role == 'elite' && !isFallen(self) ? passed(self.xp, [${ADVANCES_AT.join(', ')}]) - self.advances : 0`,
  taken: { counter: 'advances', question: 'Were these advances taken?' },
  ways: [{ id: 'roll', label: 'Roll an advance', steps: [add('advances', 1), ...rollTwoKeepOne] }],
};
