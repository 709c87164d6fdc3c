import type { Track } from '../../model/lists.ts';
import type { NamedExpression } from '../../model/named-expression.ts';
import type { Catalogue, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, either, figure, note, rollOn, set, STAT_IDS, when } from '../phrases.ts';
import { rises } from './advance-tables.ts';

// prettier-ignore
const MAXIMUMS = {
  //          M  WS BS S  T  W  I  A  Ld
  Human:     [4, 6, 6, 4, 4, 3, 6, 4, 9],
  Elf:       [5, 7, 7, 4, 4, 3, 9, 4, 10],
  Dwarf:     [3, 7, 6, 4, 5, 3, 5, 4, 10],
  Ogre:      [6, 6, 5, 5, 5, 5, 6, 5, 9],
  Halfling:  [4, 5, 7, 3, 3, 3, 9, 4, 10],
  Beastman:  [5, 7, 6, 4, 5, 4, 6, 4, 9],
  Possessed: [6, 8, 0, 6, 6, 4, 7, 5, 10],
  Vampire:   [6, 8, 6, 7, 6, 4, 9, 4, 10],
  Skaven:    [6, 6, 6, 4, 4, 3, 7, 4, 7],
  Ghoul:     [5, 5, 2, 4, 5, 3, 5, 5, 7],
  Orc:       [4, 6, 6, 4, 5, 3, 5, 4, 9],
  Goblin:    [4, 5, 6, 4, 4, 3, 6, 4, 7],
  Ungor:     [6, 6, 6, 4, 4, 3, 7, 4, 7],
  Centigor:  [9, 7, 6, 4, 5, 4, 6, 4, 9],
  Minotaur:  [6, 6, 5, 5, 5, 5, 6, 5, 9],
  'Ostland Ogre': [6, 5, 4, 6, 6, 4, 5, 4, 7],
};

export const races: Catalogue = {
  id: 'races',
  name: 'Racial maximums',
  text: 'Orc and those after it come from fan transcriptions.',
  columns: STAT_IDS.map((id) => ({ id, label: id })),
  entries: Object.entries(MAXIMUMS).map(([name, line]) => ({
    name,
    values: Object.fromEntries(STAT_IDS.map((id, column) => [id, line[column] ?? 0])),
  })),
};

const HERO_THRESHOLDS = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90];

// prettier-ignore
const figures = [
  figure('survivorsAward', 1, 'For surviving a battle', 'Experience', 'the survivor’s award'),
  figure('leadersAward', 1, 'For the winning leader', 'Experience'),
  figure('killAward', 1, 'For each enemy that a hero puts out of action', 'Experience', 'the award for each'),
  figure('underdogGaps', [51, 76, 101, 151, 301], 'The underdog gains 1 more at each of these gaps in rating', 'Experience'),
  figure('heroThresholds', HERO_THRESHOLDS, 'Heroes advance at', 'Experience'),
  figure('henchmanThresholds', [2, 5, 9, 14], 'Henchmen and hired swords advance at', 'Experience'),
  figure('ogreThresholds', [4, 10, 18, 28], 'The Ostlanders’ Ogre advances at', 'Experience'),
  figure('ogreHeroThresholds', HERO_THRESHOLDS.map((total) => 2 * total), 'As a hero, that Ogre advances at', 'Experience'),
];

/** Ruling V12. */
const SLOW = "self.is('ostlanders-ogre')";

export const experienceExpressions: NamedExpression[] = [
  ...figures,
  {
    id: 'advancesDue',
    value: `passed(self.xp, self.role == 'hero' ? (${SLOW} ? ogreHeroThresholds() : heroThresholds()) : ${SLOW} ? ogreThresholds() : henchmanThresholds()) - self.advances`,
    words: 'the advances due',
  },
  {
    id: 'maximumOf',
    takes: [{ name: 'stat', type: 'string' }],
    value: "int(lookup('races', self.race, stat)) + beyondMaximum(stat)",
    words: 'the maximum {stat}',
  },
  {
    id: 'beyondMaximum',
    takes: [{ name: 'stat', type: 'string' }],
    value: [
      "stat == 'WS' ? self.marks.manual",
      "stat == 'M' ? self.holds('cloven-hoofs') - self.holds('bloated-foulness')",
      "stat == 'T' ? self.holds('bloated-foulness')",
      "stat == 'W' ? self.holds('bloated-foulness') + self.holds('mark-of-nurgle') + self.holds('attlas-plate-mail')",
      '0',
    ].join(' : '),
    words: 'the {stat} that does not count against the maximum',
  },
  // An injury lowers the value that is compared, so an advance can win the point back. A henchman's stat rises once.
  {
    id: 'canRise',
    takes: [{ name: 'stat', type: 'string' }],
    value: "self.lasting[stat] < maximumOf(stat) && (self.role != 'henchman' || !(stat in self.details.advance))",
    words: '{stat} can still rise',
    opposite: '{stat} cannot rise',
  },
];

/** A group that was entered with advances in its stats must say which, since each stat rises once. */
const earlierAdvances: Step = {
  do: 'repeat',
  when: "self.role == 'henchman'",
  times: 'self.advances - self.marks.advance - self.unnamedAdvances',
  steps: [
    {
      do: 'pick',
      from: 'stats',
      as: 'risen',
      where: "risen.id in ['WS', 'BS', 'S', 'I', 'A', 'Ld'] && !(risen.id in self.details.advance)",
      label: 'An earlier advance of theirs is not on record. Which stat did it raise?',
      none: 'None, or not known',
      steps: [{ ...rises('{risen.id}'), counted: true }],
      else: [add('unnamedAdvances', 1)],
    },
  ],
};

const injuryFirst: Step = {
  do: 'check',
  that: 'size(self.matters.casualty) == 0',
  strict: true,
  rule: 'The injury roll comes first.',
};

/** The successor of a Matriarch or a Magister becomes a caster. */
const calling = (from: string): Step[] => [
  { do: 'learn', what: 'list', mark: 'training', from },
  { do: 'learn', what: 'chosenSpell', mark: 'spell', from },
];

export const tracks: Track[] = [
  { id: 'slowHeroes', counter: 'xp', when: `${SLOW} && self.role == 'hero'`, at: 'ogreHeroThresholds()' },
  { id: 'slowHenchmen', counter: 'xp', when: SLOW, at: 'ogreThresholds()' },
  { id: 'heroes', counter: 'xp', when: "self.learns && self.role == 'hero'", at: 'heroThresholds()' },
  { id: 'henchmen', counter: 'xp', when: "self.learns && self.role != 'hero'", at: 'henchmanThresholds()' },
];

export const advanceDue: MatterRule = {
  id: 'advance',
  name: 'Advance due',
  due: 'advancesDue()',
  taken: { counter: 'advances', question: 'Were these advances taken?' },
  ways: [
    {
      id: 'roll',
      label: 'Roll an advance',
      steps: [
        injuryFirst,
        earlierAdvances,
        add('advances', 1),
        when('self.heir', set('heir', 'false')),
        either("self.role == 'henchman'", [rollOn('henchmanAdvance')], [rollOn('heroAdvance')]),
      ],
    },
    {
      id: 'calling',
      label: 'Choose a prayer or ritual instead',
      when: 'self.heir && self.leader',
      steps: [
        injuryFirst,
        add('advances', 1),
        set('heir', 'false'),
        either("force.is('sisters')", calling('prayers'), [
          either("force.is('carnival')", calling('nurgle-rituals'), calling('rituals')),
        ]),
      ],
    },
  ],
};

export const experienceProcedures: Procedure[] = [
  // Experience that a warrior is hired with gives no advances.
  {
    id: 'openBooks',
    name: 'Starting experience earns no advances',
    on: 'join',
    steps: [add('advances', 'advancesDue()')],
  },
  {
    id: 'experience',
    name: 'Experience',
    on: 'afterBattle',
    when: 'self.learns',
    steps: [
      {
        do: 'ask',
        type: 'number',
        bind: 'felled',
        when: "self.role == 'hero'",
        label: 'Enemies put out',
        default: '0',
        min: 0,
        max: 99,
      },
      {
        do: 'ask',
        type: 'number',
        bind: 'award',
        when: '!battle.isListed()',
        label: 'Scenario XP',
        default: '0',
        min: 0,
        max: 99,
      },
      {
        do: 'tally',
        from: 'opponents',
        as: 'foe',
        each: 'foe.before.rating',
        highest: true,
        bind: 'strongest',
        called: 'the strongest opponent’s rating',
      },
      {
        do: 'let',
        bind: 'underdog',
        value: 'passed(strongest - force.before.rating, underdogGaps())',
        called: 'the underdog’s bonus',
      },
      {
        do: 'let',
        bind: 'led',
        value: "self.leader && battle.result == 'win' ? leadersAward() : 0",
        called: 'the winning leader’s award',
      },
      add('xp', 'survivorsAward() + led + felled * killAward() + award + underdog'),
      add('kills', 'felled'),
      when('led > 0', note('That includes {led} as the winning leader.')),
      when('underdog > 0', note('That includes {underdog} as an underdog.')),
    ],
  },
  {
    id: 'scenarioAward',
    name: 'Experience from a scenario of your own',
    on: 'afterBattle',
    for: 'force',
    when: '!battle.isListed()',
    steps: [
      {
        do: 'ask',
        type: 'number',
        bind: 'award',
        label: 'Scenario XP for every survivor',
        default: '0',
        min: 0,
        max: 99,
      },
      {
        do: 'pick',
        how: 'all',
        when: 'award > 0',
        from: 'members',
        as: 'survivor',
        where: 'survivor.fought && survivor.learns',
        steps: [{ do: 'as', who: 'survivor', steps: [add('xp', 'award')] }],
      },
    ],
  },
];
