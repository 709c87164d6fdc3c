import type { NamedExpression } from '../../model/named-expression.ts';
import type { Procedure, RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, either, figure, note, set, when } from '../phrases.ts';
import { BLESSED_WITH_XP, PICK_BLESSINGS, wasBlessed } from './blessings.ts';
import { countOf, is } from './terms.ts';

export const ARMY: RuleSet['army'] = {
  totals: [
    { id: 'points', label: 'Points', each: 'self.worth()', most: 'battle.size' },
    { id: 'crusadePoints', label: 'Crusade points', each: 'self.crusadePoints', compared: true },
  ],
};

const musterUnit: Step[] = [
  {
    do: 'check',
    that: 'honoursDue() <= 0',
    rule: '{self.name} is owed a battle honour, which comes before the battle.',
  },
  // Each unit counts those up to itself, so only the ones that are too many are named.
  {
    do: 'tally',
    from: 'members',
    as: 'unit',
    where: "unit.fought && unit.type != '' && same(unit.type, self.type) && unit.name <= self.name",
    bind: 'alike',
    called: 'the units of its datasheet',
  },
  {
    do: 'let',
    bind: 'most',
    called: 'the most of its datasheet',
    value: `${is('EPIC HERO')} ? 1 : ${is('BATTLELINE')} || ${is('DEDICATED TRANSPORT')} ? 6 : 3`,
  },
  { do: 'check', that: 'alike <= most', rule: '{self.type}: an army can have {most} at most.' },
];

/** What could be bought only until this battle has lapsed (rulings K7 and K8). */
const lapse = [
  when('self.heldXp > 0', add('heldXp', '-self.heldXp')),
  when('self.mayBeRenowned', set('mayBeRenowned', 'false')),
];

const musterArmy: Step[] = [
  when('!force.hasBegun', set('hasBegun', 'true')),
  {
    do: 'pick',
    from: 'members',
    how: 'all',
    as: 'unit',
    where: 'unit.heldXp > 0 || unit.mayBeRenowned',
    steps: [{ do: 'as', who: 'unit', steps: lapse }],
  },
  { do: 'tally', from: 'members', as: 'unit', where: 'unit.fought', bind: 'units', called: 'the units in the army' },
  {
    do: 'tally',
    from: 'members',
    as: 'unit',
    where: `unit.fought && ${is('CHARACTER', 'unit')}`,
    bind: 'leaders',
    called: 'the CHARACTER units in the army',
  },
  { do: 'check', that: 'units == 0 || leaders > 0', rule: 'An army needs a CHARACTER, to be its Warlord.' },
];

const experience: Step[] = [
  countOf('other', 'Other XP', 0),
  {
    do: 'let',
    bind: 'dealt',
    value: 'self.kills / killsForXp() - self.before.kills / killsForXp()',
    called: 'its XP for Dealers of Death',
  },
  { do: 'let', bind: 'blessed', value: 'isBlessedWithXp() && !self.fell ? 1 : 0', called: 'its XP for a blessing' },
  add('xp', 'battleXp() + dealt + other + blessed'),
  when('dealt > 0', note('That includes {dealt} for Dealers of Death.')),
  when('blessed > 0', note('That includes 1 for the blessing.')),
];

const tallies: Step[] = [
  countOf('destroyed', 'Kills', 0),
  add('kills', 'destroyed'),
  when('!self.fell', add('survived', 1)),
  either('!isExempt(self)', experience),
];

const massDevouring: Step = {
  do: 'ask',
  type: 'choice',
  bind: 'devoured',
  label: 'Mass Devouring: how many enemy units ended destroyed or below half strength?',
  options: [
    { value: 'few', label: 'Under half' },
    { value: 'half', label: 'At least half', steps: [add('rp', 1)] },
    { value: 'all', label: 'All', steps: [add('rp', 3)] },
  ],
};

const rewards: Step[] = [
  add('rp', 'battleRp()'),
  countOf('other', 'Other RP'),
  add('rp', 'other'),
  when(wasBlessed('Mass Devouring'), massDevouring),
  when('size(force.blessings) > 0', set('blessings', '[]')),
  {
    do: 'pick',
    from: 'members',
    as: 'unit',
    where: 'unit.fought && !isExempt(unit) && !isShamed(unit)',
    label: 'Marked for Greatness',
    none: 'Nobody',
    steps: [{ do: 'as', who: 'unit', steps: [call('greatness')] }],
  },
];

export const BATTLE_EXPRESSIONS: NamedExpression[] = [
  figure('battleXp', 1, 'XP for each unit in the army', 'Experience'),
  figure('killsForXp', 3, 'Kills for each XP of Dealers of Death', 'Experience'),
  figure('greatnessXp', 3, 'XP for being Marked for Greatness', 'Experience'),
  figure('battleRp', 1, 'RP after each battle', 'Requisitions'),
  figure('blessingGaps', [5, 10, 20], 'Gaps in Crusade points that give 1, 2 and 4 blessings', 'Battles'),
  { id: 'isBlessedWithXp', value: BLESSED_WITH_XP, words: 'the army has a blessing that gives XP' },
];

export const BATTLE_PROCEDURES: Procedure[] = [
  { id: 'musterUnit', name: 'A unit joins the army', on: 'beforeBattle', steps: musterUnit },
  { id: 'musterArmy', name: 'Mustering an army', for: 'force', on: 'beforeBattle', steps: musterArmy },
  PICK_BLESSINGS,
  { id: 'tallies', name: 'Kills and experience', on: 'afterBattle', steps: tallies },
  { id: 'rewards', name: 'RP and Marked for Greatness', for: 'force', on: 'afterBattle', steps: rewards },
  {
    id: 'greatness',
    name: 'Marked for Greatness',
    steps: [note('Marked for Greatness.'), add('xp', 'greatnessXp() + 2 * self.marks.talismanic')],
  },
];
