import type { NamedExpression } from '../../model/named-expression.ts';
import type { Counter, Field, MatterRule, Procedure, RuleSet, Table } from '../../model/rule-set.ts';
import { COMMON_RULINGS } from '../common-rulings.ts';
import { MORDHEIM_FLAVOUR } from '../flavours.ts';
import { stat, STAT_IDS } from '../phrases.ts';
import { advanceTables } from './advance-tables.ts';
import { belongingMarks, belongingMatters, belongingProcedures } from './belongings.ts';
import { captive, captorIs, pits } from './captives.ts';
import { advanceDue, experienceExpressions, experienceProcedures, races, tracks } from './experience.ts';
import {
  exploration,
  explorationCatalogues,
  explorationFields,
  explorationProcedure,
  sale,
  salesOpen,
  shardsFound,
} from './exploration.ts';
import { feeding, followerProcedures, isGuarded, mutation } from './followers.ts';
import { glossary } from './lists/reminders.ts';
import { saveExpressions, saveFields } from './saves.ts';
import { coreInjuries, fates, heroInjury, injuryMarks, injuryProcedures, lesserInjuries } from './injuries.ts';
import { leaderProcedures, promotion, succession } from './leaders.ts';
import { coreLists } from './lists/index.ts';
import { locationExpressions, locationTables } from './locations.ts';
import { freshErrands, limits, rosterLimits, tradingPost } from './market.ts';
import { nurgleProcedures, rot } from './nurgle.ts';
import { CORE_RULINGS, INJURY_RULINGS, LIST_RULINGS, WARBAND_RULINGS } from './rulings.ts';
import { scenarioAwards, scenarios } from './scenarios.ts';
import { hiredSwords, tradingActions, tradingProcedures, upkeep } from './trading.ts';
import { warbandLimits, warbandTallies } from './warband-limits.ts';

const counters: Counter[] = [
  { id: 'members', label: 'Members', one: 'member', on: 'character', roles: ['henchman'], start: 1 },
  { id: 'xp', label: 'Experience', short: 'XP', on: 'character' },
  { id: 'kills', label: 'Kills', on: 'character', hidden: true, leader: 'Most kills' },
  { id: 'advances', label: 'Advances taken', on: 'character', hidden: true },
  {
    id: 'unnamedAdvances',
    label: 'Earlier advances that raised no known stat',
    on: 'character',
    roles: ['henchman'],
    hidden: true,
  },
  { id: 'gold', label: 'Gold crowns', one: 'gold crown', on: 'force', start: 500, ledger: true },
  { id: 'shards', label: 'Wyrdstone shards', one: 'wyrdstone shard', on: 'force', ledger: true },
  { id: 'sales', label: 'Sales earned and not made', on: 'force', hidden: true, min: -99 },
];

const tallyOf = (id: string, label: string, where: string, each = '1', working?: string): Field => ({
  id,
  label,
  on: 'force',
  type: 'number',
  tally: { from: 'members', as: 'warrior', where, each, ...(working && { working }) },
});

const ratingOfOne: NamedExpression = {
  id: 'ratingOfOne',
  takes: [{ name: 'warrior', type: 'Character' }],
  value: "(warrior.role == 'hired-sword' ? warrior.baseRating : warrior.large ? 20 : 5) + 5 * warrior.holds('wardog')",
  words: 'the base rating of {warrior}',
};

const fields: Field[] = [
  {
    id: 'warbandType',
    label: 'Warband type',
    on: 'force',
    type: 'text',
    topic: 'warbandTypes',
    suggestions: ['Undead', 'Possessed', 'Carnival of Chaos'],
    outsiders: true,
  },
  {
    ...tallyOf(
      'rating',
      'Rating',
      'true',
      'warrior.headcount * (ratingOfOne(warrior) + warrior.xp)',
      '{warrior.headcount} × ({ratingOfOne(warrior)} + {warrior.xp} experience)',
    ),
    outsiders: true,
    underdog: { gaps: 'underdogGaps()', gives: 'experience for each survivor' },
  },
  tallyOf('warriors', 'Warriors', "warrior.role != 'hired-sword'", 'warrior.headcount'),
  { ...tallyOf('able', 'Models who can play', 'warrior.available', 'warrior.headcount'), hidden: true },
  // A quarter of them, rounded up, out of action.
  { id: 'rout', label: 'Rout test at', on: 'force', type: 'number', compute: '(force.able + 3) / 4' },
  { ...tallyOf('heroes', 'Heroes', "warrior.role == 'hero'"), hidden: true },
  { ...tallyOf('leaders', 'Leaders', 'warrior.leader'), hidden: true },
  { id: 'maySell', label: 'May sell wyrdstone', on: 'force', type: 'tick', hidden: true },
  { id: 'earlierSales', label: 'Sales left over from earlier battles', on: 'force', type: 'number', hidden: true },
  // Below 0 until the 2D6 has been rolled after a battle.
  { id: 'veterans', label: 'Experience left among recruits', on: 'force', type: 'number', start: -1, hidden: true },
  { id: 'mayHireVampire', label: 'Has played a game with no Vampire', on: 'force', type: 'tick', hidden: true },
  { id: 'carried', label: 'Shards carried into a Chance Encounter', on: 'force', type: 'number', hidden: true },
  {
    id: 'claimed',
    label: 'Claimed the experience that only one hero can earn',
    on: 'force',
    type: 'tick',
    hidden: true,
  },
  ...explorationFields,
  ...warbandTallies,
  ...saveFields,
  { id: 'maySearch', label: 'May search for a rare item', on: 'character', type: 'tick', hidden: true },
  { id: 'haggled', label: 'Has haggled since the last battle', on: 'character', type: 'tick', hidden: true },
  { id: 'heir', label: 'May become a caster at the next advance', on: 'character', type: 'tick', hidden: true },
  // Race sets only the maximums for advances, so a warhound needs none.
  {
    id: 'race',
    label: 'Race',
    on: 'character',
    type: 'text',
    catalogue: 'races',
    start: 'Human',
    required: 'self.learns',
  },
  { id: 'leader', label: 'Leader', on: 'character', type: 'tick', roles: ['hero'], locked: true },
  { id: 'large', label: 'Large creature', on: 'character', type: 'tick', roles: ['hero', 'henchman'] },
  {
    id: 'learns',
    label: 'Gains experience',
    on: 'character',
    type: 'tick',
    start: true,
    unticked: 'Gains no experience',
  },
  { id: 'baseRating', label: 'Base rating', on: 'character', type: 'number', roles: ['hired-sword'] },
  { id: 'upkeep', label: 'Upkeep', on: 'character', type: 'number', roles: ['hired-sword'] },
];

/** What one city's rules have of their own. */
export interface City extends Pick<
  RuleSet,
  'id' | 'name' | 'text' | 'credits' | 'marks' | 'settings' | 'rulings' | 'words' | 'look' | 'glossary'
> {
  /** The heroes' injury table first. */
  tables: Table[];
  procedures: Procedure[];
  matters: MatterRule[];
}

/** The post-battle sequence, around one city's injuries. */
export function warbandRules({ tables, procedures, matters, marks = [], rulings = [], ...city }: City): RuleSet {
  return {
    format: 3,
    ...city,
    period: 'Chapter',
    stats: STAT_IDS.map((id) => stat(id, { min: 0, max: 10 })),
    roles: [
      { id: 'hero', label: 'Hero' },
      { id: 'henchman', label: 'Henchman group', one: 'Henchman', members: 'members' },
      { id: 'hired-sword', label: 'Hired sword' },
    ],
    counters,
    fields,
    marks: [
      ...injuryMarks,
      ...marks,
      { id: 'advance', label: 'Advance', stacks: true },
      { id: 'skill', label: 'Skill' },
      { id: 'spell', label: 'Spell' },
      { id: 'training', label: 'Skill list' },
      ...belongingMarks,
      { id: 'heirloom', label: 'Heirloom', text: 'Losing it brings a penalty until it is bought again.' },
      rot,
    ],
    fates,
    expressions: [
      ...experienceExpressions,
      ...scenarioAwards,
      ...rosterLimits,
      ratingOfOne,
      captorIs,
      salesOpen,
      ...locationExpressions,
      ...saveExpressions,
      isGuarded,
    ],
    tables: [...tables, lesserInjuries, ...advanceTables, shardsFound, ...locationTables],
    procedures: [
      ...procedures,
      ...injuryProcedures,
      ...experienceProcedures,
      explorationProcedure,
      ...leaderProcedures,
      ...tradingProcedures,
      freshErrands,
      ...belongingProcedures,
      ...followerProcedures,
      ...nurgleProcedures,
    ],
    actions: [...tradingActions, promotion, mutation],
    // The aftermath takes them in this order, after any that are pressing.
    matters: [...matters, advanceDue, exploration, sale, upkeep, feeding, succession, ...belongingMatters],
    catalogues: [races, hiredSwords, ...explorationCatalogues],
    ...coreLists,
    markets: [tradingPost],
    limits: [...limits, ...warbandLimits],
    glossary: [...glossary, ...(city.glossary ?? [])],
    scenarios,
    tracks,
    rulings: [...rulings, ...INJURY_RULINGS, ...CORE_RULINGS, ...LIST_RULINGS, ...WARBAND_RULINGS, ...COMMON_RULINGS],
    chart: 'rating',
  };
}

export const RULEBOOK =
  'Figures from the Mordheim rulebook (Games Workshop), pages 77–105, and its errata. The later warbands are from the 2002 Annual, Empire in Flames and Town Cryer 8. Warbands, reminders, prices, finds and scenarios come through fan transcriptions.';

export const mordheim = warbandRules({
  id: 'mordheim',
  name: 'Mordheim',
  text: 'The core campaign: injuries, experience, exploration, wyrdstone and trading.',
  credits: RULEBOOK,
  ...MORDHEIM_FLAVOUR,
  tables: [coreInjuries],
  procedures: [
    {
      id: 'heroCasualty',
      name: 'Serious injuries',
      on: 'casualty',
      when: "self.role == 'hero'",
      steps: [heroInjury],
    },
  ],
  matters: [captive('Zombie'), pits],
});
