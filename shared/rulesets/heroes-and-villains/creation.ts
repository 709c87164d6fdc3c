import type { NamedExpression } from '../../model/named-expression.ts';
import type { Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { call, gains, set, when } from '../phrases.ts';
import { ANYONE, LEGION, UNCHECKED_ORDER } from './catalogues.ts';

export const SEVEN_STEPS = [
  'Choose an HQ Independent Character who is not unique.',
  'Choose wargear and options. Only the command unit and transport can change later.',
  'Choose a Warlord table, roll three different dice, and pick one result.',
  'The cost goes up by 20 points.',
  'Roll once on an advancement table.',
  'Choose a name, and write two or three sentences of background.',
  'Assign the character to a warzone.',
];

export const expressions: NamedExpression[] = [
  // Ruling H10.
  {
    id: 'countsAs',
    takes: [{ name: 'host', type: 'Force' }],
    value: `settings.places == 'shared' && lookup('armies', host.army, 'force') == '${LEGION}' ? '${LEGION}' : host.army`,
    words: 'what {host} counts as when places are shared out',
  },
  {
    id: 'suitsArmy',
    takes: [{ name: 'relic', type: 'string' }],
    value: `lookup('relics', relic, 'for') in ['${ANYONE}', force.army]`,
    words: 'the army can carry {relic}',
    opposite: 'the army cannot carry {relic}',
  },
  {
    id: 'traitOn',
    takes: [
      { name: 'table', type: 'string' },
      { name: 'face', type: 'int' },
    ],
    value: "string(lookup('warlord', table, string(face)))",
    words: 'the trait for {face} on {table}',
  },
];

const heroLimit: Step[] = [
  {
    do: 'tally',
    from: 'members',
    of: 'player',
    as: 'other',
    where: "other.role == 'hero' && countsAs(other.force) == countsAs(force)",
    bind: 'heroes',
  },
  { do: 'check', that: 'heroes <= 2', rule: 'A player may have two heroes or villains for each force that they play.' },
];

export const eachRelic = (...steps: Step[]): Step => ({
  do: 'pick',
  how: 'all',
  from: 'items',
  as: 'held',
  where: "'relic' in held.tags",
  steps,
});

export const notLost = (name: string, strict = false): Step => ({
  do: 'check',
  that: `!among(${name}, player.matters.lostRelic)`,
  strict,
  rule: `{player.name} has lost the {${name}}, and must win a Relic Hunt before using it again.`,
});

const countRelics: Step = { do: 'tally', from: 'items', as: 'item', where: "'relic' in item.tags", bind: 'relics' };

/** Ruling H16 loses a relic to its player as a whole, so the player has one of each. */
const onlyCopy: Step = {
  do: 'pick',
  how: 'all',
  from: 'members',
  of: 'player',
  as: 'other',
  steps: [
    { do: 'tally', from: 'items', of: 'other', as: 'item', where: 'same(item.name, held.name)', bind: 'copies' },
    {
      do: 'check',
      that: 'copies <= (other.id == self.id ? 1 : 0)',
      rule: '{other.name} carries the {held.name} already.',
    },
  ],
};

/** A relic may have been typed among the wargear. Otherwise one is offered. */
const relic: Step[] = [
  eachRelic(notLost('held.name', true), {
    do: 'check',
    that: 'suitsArmy(held.name)',
    rule: "The {held.name} is a relic of the {lookup('relics', held.name, 'for')}.",
  }),
  countRelics,
  {
    do: 'pick',
    from: 'entries',
    catalogue: 'relics',
    as: 'relic',
    where: 'suitsArmy(relic.name)',
    when: 'relics == 0',
    label: '2. Do they carry a relic?',
    none: 'No relic',
    steps: [notLost('relic.name', true), { do: 'give', item: '{relic.name}' }, call('takeUpRelics')],
  },
];

const warlordTrait: Step = {
  do: 'pick',
  from: 'entries',
  catalogue: 'warlord',
  as: 'table',
  label: '3. Which Warlord table?',
  steps: [
    { do: 'pool', label: 'Three dice, all different', count: 3, sides: 6, distinct: true, bind: 'dice' },
    {
      do: 'ask',
      type: 'choice',
      bind: 'picked',
      label: 'Which trait do they take?',
      help: UNCHECKED_ORDER,
      options: [0, 1, 2].map((die) => ({
        value: `${die}`,
        label: `{dice[${die}]}: {traitOn(table.name, dice[${die}])}`,
        steps: [
          {
            do: 'ask',
            type: 'text',
            bind: 'trait',
            label: 'Its name in your book',
            default: `traitOn(table.name, dice[${die}])`,
          },
          gains('warlordTrait', '{trait}'),
        ],
      })),
    },
  ],
};

const warzone: Step[] = [
  when("self.warzone == '' && size(force.warzones) == 1", set('warzone', 'force.warzones[0]')),
  when(
    "self.warzone != '' && !among(self.warzone, force.warzones)",
    set('warzones', 'force.warzones + [self.warzone]'),
  ),
];

export const creation: Procedure[] = [
  {
    id: 'createHero',
    name: 'A new hero or villain',
    on: 'recruit',
    when: "self.role == 'hero'",
    steps: [...heroLimit, ...relic, warlordTrait, call('advance')],
  },
  // A relic that was won back and is now carried has no more need of a bearer.
  {
    id: 'takeUpRelics',
    name: 'One bearer for each relic',
    on: 'join',
    steps: [eachRelic(onlyCopy, { do: 'close', matter: 'recoveredRelic', detail: '{held.name}' })],
  },
  { id: 'assignWarzone', name: 'A first warzone', on: 'recruit', steps: warzone },
  {
    id: 'noRelics',
    name: 'Who carries no relics',
    on: 'join',
    when: "self.role != 'hero'",
    steps: [
      countRelics,
      { do: 'check', that: 'relics == 0', rule: 'Primarchs and Special Characters carry no relics.' },
    ],
  },
];
