import type { Counter, Field, RuleSet, Stat } from '../../model/rule-set.ts';
import { COMMON_RULINGS } from '../common-rulings.ts';
import {
  advance,
  experienceCounters,
  experienceExpressions,
  experienceProcedures,
  promotions,
  tracks,
} from './experience.ts';
import { exploration, explorationExpressions } from './exploration.ts';
import { army, gameExpressions, gameFields, gameProcedures, joinLate, shareExperience, thresholds } from './games.ts';
import { cures, giftMarks, treasure } from './gifts.ts';
import { equipmentLists, items } from './lists/armouries.ts';
import { limits } from './lists/limits.ts';
import { factions, types } from './lists/models.ts';
import { placeMarks, placeTables } from './places.ts';
import { hire, martyr, quartermaster, quartermasterExpressions, raisedLimit, raiseLimit } from './quartermaster.ts';
import { RULINGS } from './rulings.ts';
import { patrons, skillMarks, skillTables } from './skills.ts';
import {
  fates,
  hospital,
  retire,
  scars,
  traumaExpressions,
  traumaMarks,
  traumaProcedures,
  traumaTables,
} from './trauma.ts';

const stats: Stat[] = [
  { id: 'move', label: 'Move', suffix: '″', min: 0, standIn: 6 },
  { id: 'ranged', label: 'Ranged', signed: true, standIn: 0 },
  { id: 'melee', label: 'Melee', signed: true, standIn: 0 },
  { id: 'armour', label: 'Armour', signed: true, better: 'lower', standIn: 0 },
];

const counters: Counter[] = [
  { id: 'ducats', label: 'Ducats', one: 'ducat', on: 'force', start: 700, ledger: true },
  { id: 'glory', label: 'Glory', on: 'force', ledger: true },
  {
    id: 'reinforcements',
    label: 'Ducats for reinforcements',
    one: 'ducat for reinforcements',
    on: 'force',
    ledger: true,
  },
  { id: 'games', label: 'Games played', one: 'game played', on: 'force' },
  ...experienceCounters,
  scars,
  { id: 'allDeeds', label: 'The warband’s Glorious Deeds', on: 'force', hidden: true },
  { id: 'headStart', label: 'Games missed by a latecomer', on: 'force', hidden: true },
  { id: 'xpToShare', label: 'Experience to share', on: 'force', hidden: true },
  { id: 'imports', label: 'Imported Wares bought', on: 'force', hidden: true },
];

/** A Pilgrim who may yet return is dead until they do. */
const tallyOf = (id: string, label: string, where?: string, each = '1'): Field => ({
  id,
  label,
  on: 'force',
  type: 'number',
  tally: { from: 'members', as: 'model', where: where ? `!isFallen(model) && ${where}` : '!isFallen(model)', each },
});

const fields: Field[] = [
  { id: 'faction', label: 'Faction', on: 'force', type: 'text' },
  { id: 'patron', label: 'Patron', on: 'force', type: 'text', catalogue: 'patrons', required: 'true' },
  {
    id: 'sin',
    label: 'Sin, for the Court',
    on: 'force',
    type: 'text',
    suggestions: ['Greed'],
    required: "force.is('court')",
  },
  tallyOf('rosterCost', 'Cost', undefined, 'model.worth()'),
  tallyOf('roster', 'Models'),
  tallyOf('elites', 'Elites', "model.role == 'elite' && model.marks.badCompany == 0"),
  {
    ...tallyOf('besidesWitches', 'Cost without Witches', "!model.is('artilleryWitch')", 'model.worth()'),
    hidden: true,
  },
  ...gameFields,
  {
    id: 'reinforcing',
    label: 'Has called reinforcements',
    on: 'force',
    type: 'tick',
    locked: true,
    unticked: 'May trade as usual',
  },
];

export const trenchCrusade: RuleSet = {
  format: 3,
  id: 'trench-crusade',
  name: 'Trench Crusade',
  text: 'Version 1.0.2, from fan transcriptions: six factions, trauma, promotions, exploration and glory.',
  credits:
    'Names and figures from Trench Crusade 1.0.2 (Factory Fortress, 2026), taken from fan transcriptions and not from a printed book.',
  period: 'Chapter',
  scoring: { win: 15, draw: 10, loss: 7 },
  league: { counts: 'total', bye: 0, scores: false, tieBreaks: [] },
  words: {
    force: 'warband',
    stash: 'arsenal',
    casualty: 'taken Out of Action',
    fates: { dead: 'died', unfit: 'was found Unfit for Duty', retired: 'retired' },
    departed: ['retired'],
  },
  // Field drab and dried blood.
  look: { colour: '#46412e', trim: '#a5473a', lettering: 'capitals', shape: 'banner' },
  stats,
  roles: [
    { id: 'elite', label: 'Elite' },
    { id: 'troop', label: 'Troop' },
  ],
  counters,
  fields,
  marks: [...traumaMarks, ...skillMarks, ...placeMarks, ...giftMarks, raisedLimit],
  markKinds: [
    { id: 'skill', label: 'Skills' },
    { id: 'injury', label: 'Injuries' },
  ],
  fates,
  expressions: [
    ...gameExpressions,
    ...traumaExpressions,
    ...experienceExpressions,
    ...explorationExpressions,
    ...quartermasterExpressions,
  ],
  tables: [...traumaTables, ...skillTables, ...placeTables],
  procedures: [...traumaProcedures, ...gameProcedures, ...experienceProcedures, hire],
  actions: [retire, ...cures, joinLate],
  // The aftermath takes them in this order.
  matters: [hospital, promotions, shareExperience, advance, exploration, treasure, raiseLimit, martyr],
  catalogues: [thresholds, patrons],
  factions,
  types,
  items,
  equipmentLists,
  markets: [quartermaster],
  limits,
  tracks,
  army,
  worth: { label: 'Cost' },
  forcesEndure: true,
  rulings: [...RULINGS, ...COMMON_RULINGS],
  experience: 'xp',
  chart: 'rosterCost',
};
