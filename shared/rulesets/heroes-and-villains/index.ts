import type { Field, Procedure, RuleSet, Table } from '../../model/rule-set.ts';
import { COMMON_RULINGS } from '../common-rulings.ts';
import { HERESY_FLAVOUR } from '../flavours.ts';
import { add, call, FAR_FUTURE_STATS, rollOn, set, when } from '../phrases.ts';
import { armies, relics, traitBlanks, warlordTables } from './catalogues.ts';
import { creation, eachRelic, expressions, notLost, SEVEN_STEPS } from './creation.ts';
import { fates, injury, liberation, lostRelic, recoveredRelic } from './injury.ts';
import { RULINGS } from './rulings.ts';

const page = 'Conquest, page 218';
const inBook = (id: string, name: string, raisesStat = false): Table => ({
  id,
  name,
  dice: 'D6',
  rows: [],
  book: { page, raisesStat },
});

const advancement = [
  inBook('command', 'Command Advance'),
  inBook('melee', 'Melee Advance'),
  inBook('morale', 'Morale Advance'),
  inBook('movement', 'Movement Advance'),
  inBook('characteristic', 'Characteristic Increase', true),
];

const fields: Field[] = [
  { id: 'army', label: 'Army', on: 'force', type: 'text', catalogue: 'armies', required: 'true' },
  { id: 'warzones', label: 'Warzones', place: true, on: 'force', type: 'list', topic: 'warzones' },
  {
    id: 'warzone',
    label: 'Assigned to',
    place: true,
    on: 'character',
    type: 'text',
    topic: 'warzones',
    required: 'recruited && size(force.warzones) != 1',
  },
  {
    id: 'location',
    label: 'Warzone',
    place: true,
    on: 'character',
    type: 'text',
    groups: true,
    compute:
      "size(force.warzones) == 1 && (self.role != 'hero' || self.warzone == '') ? force.warzones[0] : self.warzone",
  },
  { id: 'commandUnit', label: 'Command unit', on: 'character', type: 'text' },
  { id: 'transport', label: 'Transport', on: 'character', type: 'text' },
  {
    id: 'relicCost',
    label: 'Relics',
    on: 'character',
    type: 'number',
    hidden: true,
    tally: { from: 'items', as: 'item', where: "'relic' in item.tags", each: 'item.cost' },
  },
  {
    id: 'points',
    label: 'Points',
    on: 'character',
    type: 'number',
    compute: "self.cost + (self.role == 'hero' ? 20 : 0) + self.relicCost",
  },
  { id: 'armySize', label: 'Points for each army', on: 'battle', type: 'number' },
  { id: 'foughtIn', label: 'Warzone', place: true, on: 'battle', type: 'text', topic: 'warzones' },
];

const battle: Procedure[] = [
  {
    id: 'ownWarzone',
    name: 'Fighting in another warzone',
    on: 'beforeBattle',
    when: "battle.foughtIn != '' && self.location != '' && !same(battle.foughtIn, self.location)",
    steps: [
      {
        do: 'ask',
        type: 'tick',
        bind: 'moves',
        label: 'Reassign {self.name} from {self.location} to {battle.foughtIn}',
      },
      when('moves', set('warzone', 'battle.foughtIn')),
      when('moves && !among(battle.foughtIn, force.warzones)', set('warzones', 'force.warzones + [battle.foughtIn]')),
      { do: 'check', that: 'moves', rule: '{self.name} is assigned to {self.location}, not {battle.foughtIn}.' },
    ],
  },
  {
    id: 'noLostRelics',
    name: 'Lost relics',
    on: 'beforeBattle',
    when: 'size(player.matters.lostRelic) > 0',
    steps: [eachRelic(notLost('held.name'))],
  },
  {
    id: 'heroesInArmy',
    name: 'Heroes in one army',
    on: 'beforeBattle',
    for: 'player',
    steps: [
      { do: 'tally', from: 'members', as: 'hero', where: "hero.role == 'hero' && hero.fought", bind: 'heroes' },
      {
        do: 'ask',
        type: 'number',
        bind: 'points',
        when: 'heroes > 2',
        label: 'Points in this army',
        default: 'battle.armySize',
        min: 0,
      },
      {
        do: 'check',
        that: 'heroes <= 2 || points > 4000',
        rule: 'An army of 4,000 points or less fields two heroes or villains at most.',
      },
    ],
  },
  { id: 'casualty', name: 'The casualty roll', on: 'casualty', steps: [rollOn('injury')] },
  {
    id: 'earnAdvances',
    name: 'Advances earned',
    on: 'afterBattle',
    when: "self.role == 'hero'",
    steps: [add('earned', "battle.result == 'win' ? 2 : 1")],
  },
  {
    id: 'advance',
    name: 'Taking an advance',
    steps: [
      {
        do: 'ask',
        type: 'choice',
        bind: 'table',
        label: 'Which advancement table?',
        options: advancement.map(({ id, name }) => ({ value: id, label: name, steps: [rollOn(id)] })),
      },
    ],
  },
];

export const heroesAndVillains: RuleSet = {
  format: 3,
  id: 'heroes-and-villains',
  name: 'Heroes and Villains',
  text: 'The Horus Heresy, first edition. Heroes advance, carry relics and fall, warzone by warzone.',
  credits: 'From the September 2015 post at ultramarsecession.blogspot.com, which adapts Conquest, pages 214–220.',
  period: 'Sub-era',
  ...HERESY_FLAVOUR,
  stats: FAR_FUTURE_STATS,
  roles: [
    { id: 'hero', label: 'Hero or Villain', guide: SEVEN_STEPS },
    { id: 'special', label: 'Special Character' },
    { id: 'primarch', label: 'Primarch' },
  ],
  counters: [
    { id: 'earned', label: 'Advances earned', short: 'Adv', one: 'advance earned', on: 'character', roles: ['hero'] },
    // The advance at creation is not counted, so this goes below 0 if that one has to be rolled again.
    { id: 'taken', label: 'Advances taken', on: 'character', roles: ['hero'], hidden: true, min: -99 },
  ],
  fields,
  marks: [{ id: 'warlordTrait', label: 'Warlord trait' }],
  fates,
  expressions,
  death: 'fatality',
  tables: [injury, ...advancement],
  procedures: [
    // Advances that a veteran is entered with have been taken already.
    {
      id: 'openBooks',
      name: 'Starting experience earns no advances',
      on: 'join',
      when: "self.role == 'hero'",
      steps: [add('taken', 'self.earned')],
    },
    ...creation,
    ...battle,
  ],
  matters: [
    liberation,
    lostRelic,
    recoveredRelic,
    {
      id: 'advance',
      name: 'Advance due',
      due: 'self.earned - self.taken',
      taken: { counter: 'taken', question: 'Were these advances taken?' },
      ways: [
        {
          id: 'roll',
          label: 'Roll an advance',
          steps: [
            { do: 'check', that: '!self.captive', strict: true, rule: 'A captive rolls advances once free.' },
            {
              do: 'check',
              that: 'size(self.matters.casualty) == 0',
              strict: true,
              rule: 'The injury roll comes first.',
            },
            add('taken', 1),
            call('advance'),
          ],
        },
      ],
    },
  ],
  settings: [
    {
      id: 'places',
      label: 'Places for a player with several Legions',
      options: [
        {
          value: 'shared',
          label: 'Two in all',
          text: 'All of a player’s Legions count as one force, and share two heroes or villains.',
        },
        { value: 'each', label: 'Two for each Legion', text: 'A player with three Legions can have six.' },
      ],
    },
  ],
  glossary: traitBlanks,
  catalogues: [warlordTables, relics, armies],
  rulings: [...RULINGS, ...COMMON_RULINGS],
};
