import type { Track } from '../../model/lists.ts';
import type { NamedExpression } from '../../model/named-expression.ts';
import type { Catalogue, MatterRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import type { MarkStep } from '../../rules/known-marks.ts';
import {
  add,
  d6,
  either,
  leaves,
  note,
  rollOn,
  row,
  set,
  STAT_IDS,
  when,
  type StatId,
  type Totals,
} from '../phrases.ts';

const HERO_THRESHOLDS = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90];
const HENCHMAN_THRESHOLDS = [2, 5, 9, 14];
/** The least rating gap for each extra point. */
export const UNDERDOG_GAPS = [51, 76, 101, 151, 301];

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
};

export const races: Catalogue = {
  id: 'races',
  name: 'Racial maximums',
  text: 'Orc and Goblin come from fan transcriptions.',
  columns: STAT_IDS.map((id) => ({ id, label: id })),
  entries: Object.entries(MAXIMUMS).map(([name, line]) => ({
    name,
    values: Object.fromEntries(STAT_IDS.map((id, column) => [id, line[column] ?? 0])),
  })),
};

export const experienceExpressions: NamedExpression[] = [
  {
    id: 'advancesDue',
    value: `passed(self.xp, self.role == 'hero' ? [${HERO_THRESHOLDS}] : [${HENCHMAN_THRESHOLDS}]) - self.advances`,
    words: 'the advances due',
  },
  {
    id: 'maximumOf',
    takes: [{ name: 'stat', type: 'string' }],
    value:
      "int(lookup('races', self.race, stat)) + (stat == 'WS' ? self.marks.manual : stat == 'M' ? self.holds('cloven-hoofs') : 0)",
    words: 'the maximum {stat}',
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

const rises = (id: string): MarkStep => ({ do: 'mark', mark: 'advance', detail: id, stats: { [id]: 1 } });

const chooseAmong = (where: string, otherwise: Step[]): Step => ({
  do: 'pick',
  from: 'stats',
  as: 'stat',
  where: where,
  label: 'Which stat rises?',
  steps: [rises('{stat.id}')],
  ...(otherwise.length > 0 && { else: otherwise }),
});

const anyStat = chooseAmong('canRise(stat.id)', [note('Every stat is at its maximum.')]);
const eitherOf = (a: StatId, b: StatId, otherwise: Step[]): Step =>
  chooseAmong(`stat.id in ['${a}', '${b}'] && canRise(stat.id)`, otherwise);

/** The die decides only if both can rise. */
const rollBetween = (a: StatId, b: StatId): Step =>
  either(
    `canRise('${a}') && canRise('${b}')`,
    [d6(`${a} or ${b}`, row([1, 3], `+1 ${a}`, '', rises(a)), row([4, 6], `+1 ${b}`, '', rises(b)))],
    [eitherOf(a, b, [anyStat])],
  );

const newSkill = (range: Totals): Row =>
  row(range, 'New skill', 'A caster may roll for a spell instead.', {
    do: 'learn',
    what: 'skill',
    mark: 'skill',
    spell: 'spell',
  });

const heroAdvance: Table = {
  id: 'heroAdvance',
  name: 'Hero Advance',
  text: `Heroes advance at ${HERO_THRESHOLDS.join(', ')} experience. Hired swords roll here at the henchmen’s totals.`,
  dice: '2D6',
  rows: [
    newSkill([2, 5]),
    row(6, 'Strength or Attacks', 'D6. 1–3: +1 S. 4–6: +1 A.', rollBetween('S', 'A')),
    row(7, 'Weapon Skill or Ballistic Skill', '+1 to whichever the player chooses.', eitherOf('WS', 'BS', [anyStat])),
    row(8, 'Initiative or Leadership', 'D6. 1–3: +1 I. 4–6: +1 Ld.', rollBetween('I', 'Ld')),
    row(9, 'Wounds or Toughness', 'D6. 1–3: +1 W. 4–6: +1 T.', rollBetween('W', 'T')),
    newSkill([10, 12]),
  ],
};

const once = (range: Totals, id: StatId): Row => ({
  ...row(range, `+1 ${id}`, '', rises(id)),
  reroll: { when: `!canRise('${id}')`, because: `${id} has risen once, or is at its maximum` },
});

const ladsGotTalent: Step[] = [
  { do: 'ask', type: 'text', bind: 'lad', label: 'What is the new hero called?' },
  { do: 'let', bind: 'stillDue', value: 'advancesDue()' },
  {
    do: 'recruit',
    name: '{lad}',
    role: 'hero',
    like: 'self',
    steps: [
      add('advances', '-max(0, stillDue)'),
      { do: 'repeat', times: 2, steps: [{ do: 'learn', what: 'list', mark: 'training' }] },
      rollOn('heroAdvance'),
    ],
  },
  add('members', -1),
  either(
    'self.members == 0',
    [leaves('promoted')],
    [
      {
        do: 'roll',
        table: 'henchmanAdvance',
        reroll: { when: 'total >= 10', because: 'Only one of the group has talent' },
      },
    ],
  ),
];

const henchmanAdvance: Table = {
  id: 'henchmanAdvance',
  name: 'Henchman Advance',
  text: `A group advances at ${HENCHMAN_THRESHOLDS.join(', ')} experience. Each stat rises once at most.`,
  dice: '2D6',
  rows: [
    once([2, 4], 'I'),
    once(5, 'S'),
    {
      ...row([6, 7], '+1 WS or +1 BS', 'The player chooses.', eitherOf('WS', 'BS', [])),
      reroll: {
        when: "!canRise('WS') && !canRise('BS')",
        because: 'WS and BS have both risen, or are at their maximums',
      },
    },
    once(8, 'A'),
    once(9, 'Ld'),
    {
      ...row(
        [10, 12],
        'The Lad’s Got Talent',
        'One of them becomes a hero, and the rest roll again.',
        ...ladsGotTalent,
      ),
      reroll: { when: 'force.heroes >= 6', because: 'The warband has six heroes already' },
    },
  ],
};

export const advanceTables = [heroAdvance, henchmanAdvance];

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
  { id: 'heroes', counter: 'xp', when: "self.learns && self.role == 'hero'", at: HERO_THRESHOLDS },
  { id: 'henchmen', counter: 'xp', when: "self.learns && self.role != 'hero'", at: HENCHMAN_THRESHOLDS },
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
        either("force.is('sisters')", calling('prayers'), calling('rituals')),
      ],
    },
  ],
};

export const experienceProcedures: Procedure[] = [
  // Experience that a warrior is hired with gives no advances.
  { id: 'openBooks', on: 'join', steps: [add('advances', 'advancesDue()')] },
  {
    id: 'experience',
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
      { do: 'tally', from: 'opponents', as: 'foe', each: 'foe.before.rating', highest: true, bind: 'strongest' },
      { do: 'let', bind: 'underdog', value: `passed(strongest - force.before.rating, [${UNDERDOG_GAPS}])` },
      { do: 'let', bind: 'led', value: "self.leader && battle.result == 'win' ? 1 : 0" },
      add('xp', '1 + led + felled + award + underdog'),
      add('kills', 'felled'),
      when('led > 0', note('That includes 1 as the winning leader.')),
      when('underdog > 0', note('That includes {underdog} as an underdog.')),
    ],
  },
  {
    id: 'scenarioAward',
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
