import type { NamedExpression } from '../../model/named-expression.ts';
import type { Counter, Field, Stat } from '../../model/rule-set.ts';
import { figure } from '../phrases.ts';
import { is } from './terms.ts';

// What an Order of Battle and each unit's card hold.

export const STATS: Stat[] = [
  { id: 'M', label: 'M', name: 'Move', suffix: '"', min: 1, standIn: 6 },
  { id: 'T', label: 'T', name: 'Toughness', min: 1 },
  { id: 'Sv', label: 'Sv', name: 'Save', suffix: '+', better: 'lower', min: 2 },
  { id: 'W', label: 'W', name: 'Wounds', min: 1 },
  { id: 'Ld', label: 'Ld', name: 'Leadership', suffix: '+', better: 'lower', min: 2 },
  { id: 'OC', label: 'OC', name: 'Objective Control', min: 0 },
];

const RANKS = [
  { from: 0, title: 'Battle-ready' },
  { from: 6, title: 'Blooded' },
  { from: 16, title: 'Battle-hardened' },
  { from: 31, title: 'Heroic' },
  { from: 51, title: 'Legendary' },
];

export const COUNTERS: Counter[] = [
  {
    id: 'xp',
    label: 'Experience',
    short: 'XP',
    on: 'character',
    max: 'isUncapped() ? 1000000 : mostXp()',
    overflow: 'heldXp',
    ranks: RANKS,
  },
  { id: 'heldXp', label: 'Experience held over', on: 'character', hidden: true },
  { id: 'kills', label: 'Kills', one: 'kill', on: 'character', leader: 'Deadliest unit' },
  { id: 'survived', label: 'Battles survived', short: 'Survived', one: 'battle survived', on: 'character' },
  { id: 'honoursTaken', label: 'Ranks rewarded', on: 'character', hidden: true },
  { id: 'rp', label: 'Requisition points', one: 'requisition point', on: 'force', start: 5, max: 10, ledger: true },
  { id: 'supplyLimit', label: 'Supply limit', on: 'force', start: 1000 },
];

// prettier-ignore
const KEYWORDS = [
  'CHARACTER', 'EPIC HERO', 'INFANTRY', 'BATTLELINE', 'MOUNTED', 'VEHICLE', 'WALKER', 'MONSTER', 'BEAST', 'JUMP PACK',
  'PSYKER', 'TITANIC', 'DEDICATED TRANSPORT', 'FORTIFICATION', 'SWARM',
];

export const FIELDS: Field[] = [
  { id: 'keywords', label: 'Keywords', on: 'character', type: 'list', suggestions: KEYWORDS },
  { id: 'models', label: 'Models', on: 'character', type: 'number', start: 1 },
  {
    id: 'crusadePoints',
    label: 'Crusade points',
    short: 'CrP',
    on: 'character',
    type: 'number',
    tally: {
      from: 'marks',
      as: 'mark',
      where: "mark.is('honour') || mark.is('scar')",
      each: `mark.is('doubled') && ${is('TITANIC')} ? 2 * mark.amount : mark.amount`,
    },
  },
  { id: 'veterans', label: 'Legendary Veterans', on: 'character', type: 'tick', locked: true },
  { id: 'mayBeRenowned', label: 'May take Renowned Heroes now', on: 'character', type: 'tick', hidden: true },
  { id: 'allegiance', label: 'Allegiance', on: 'force', type: 'text', catalogue: 'allegiances' },
  {
    id: 'forcePoints',
    label: 'Crusade points',
    on: 'force',
    type: 'number',
    tally: { from: 'members', as: 'unit', each: 'unit.crusadePoints' },
  },
  { id: 'hasBegun', label: 'Has had a CHARACTER or a battle', on: 'force', type: 'tick', hidden: true },
  { id: 'blessings', label: 'Blessings in this battle', on: 'force', type: 'list', hidden: true },
  { id: 'size', label: 'Points limit', on: 'battle', type: 'number', start: 1000 },
];

const unit = { name: 'unit', type: 'Character' } as const;

export const EXPRESSIONS: NamedExpression[] = [
  figure('mostXp', 30, 'Most XP without Legendary Veterans', 'Experience'),
  figure('mostUnitHonours', 3, 'Most honours', 'Honours and scars'),
  figure('mostVeteranHonours', 6, 'Most honours of a CHARACTER, or with Legendary Veterans', 'Honours and scars'),
  figure('mostScars', 3, 'Most scars', 'Honours and scars'),
  {
    id: 'hasKeyword',
    takes: [unit, { name: 'keyword', type: 'string' }],
    value: 'among(keyword, unit.keywords)',
    words: 'it is {keyword}',
    opposite: 'it is not {keyword}',
  },
  {
    id: 'isExempt',
    takes: [unit],
    value: ['EPIC HERO', 'FORTIFICATION', 'SWARM'].map((keyword) => is(keyword, 'unit')).join(' || '),
    words: 'it is an EPIC HERO, a FORTIFICATION or a SWARM',
    opposite: 'it is no EPIC HERO, FORTIFICATION or SWARM',
  },
  {
    id: 'isShamed',
    takes: [unit],
    value: 'unit.marks.disgraced + unit.marks.markOfShame > 0',
    words: 'it is Disgraced or has a Mark of Shame',
    opposite: 'it is not Disgraced and has no Mark of Shame',
  },
  {
    id: 'isUncapped',
    value: `${is('CHARACTER')} || self.veterans`,
    words: 'it is a CHARACTER or has Legendary Veterans',
    opposite: 'it is no CHARACTER and lacks Legendary Veterans',
  },
  { id: 'honours', value: "self.holds('honour')", words: 'its number of honours' },
  { id: 'scars', value: "self.holds('scar')", words: 'its number of scars' },
  {
    id: 'mostHonours',
    value: 'isUncapped() ? mostVeteranHonours() : mostUnitHonours()',
    words: 'the most honours that it can have',
  },
  {
    id: 'honoursDue',
    value: "isExempt(self) ? 0 : self.rankIn('xp') - self.honoursTaken",
    words: 'the number of honours that it is owed',
  },
  {
    id: 'mayChoose',
    value: "settings.results == 'either'",
    words: 'the club lets results be chosen',
    opposite: 'the club says that results are rolled',
  },
];
