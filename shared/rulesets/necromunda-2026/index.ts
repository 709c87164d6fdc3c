import type { Field, RuleSet } from '../../model/rule-set.ts';
import { COMMON_RULINGS } from '../common-rulings.ts';
import { figure } from '../phrases.ts';
import { actionExpressions, actionFields, actionMatters, moreBionics } from './actions.ts';
import {
  advanceDue,
  advancementExpressions,
  advancementProcedures,
  advancementTable,
  experienceCounters,
  rankedXp,
} from './advancements.ts';
import { battleExpressions, battleProcedures } from './battle.ts';
import {
  critical,
  cycleExpressions,
  cycleField,
  cycleProcedures,
  doc,
  downtime,
  income,
  lateRecovery,
  ransom,
} from './cycle.ts';
import { fighterFields, fighterProcedures, limits, roles, specialistSkills, stats, succession } from './fighters.ts';
import { fates, injuryMarks, injuryProcedures, injuryTables } from './injuries.ts';
import { equipmentLists } from './lists/house-lists.ts';
import { factions, types } from './lists/fighter-types.ts';
import { items } from './lists/items.ts';
import { skillLists } from './lists/skills.ts';
import { NECROMUNDA_RULINGS } from './rulings.ts';
import { bringTactics, gangTactics, tacticsField } from './tactics.ts';
import { boons, dealing, territoryMatters } from './territories.ts';
import { market, postOpen, purses, retire, tradingProcedures } from './trading.ts';

const figureOfGang = { on: 'force', type: 'number' } as const;

// prettier-ignore
const gangFields: Field[] = [
  { id: 'house', label: 'House', on: 'force', type: 'text', topic: 'houses', suggestions: factions.map(({ name }) => name), outsiders: true },
  { id: 'rating', label: 'Rating', ...figureOfGang, tally: { from: 'members', as: 'fighter', each: 'fighter.worth()' } },
  { id: 'stashed', label: 'Equipment in the stash', ...figureOfGang, tally: { from: 'items', as: 'thing', each: 'thing.cost' }, hidden: true },
  { id: 'wealth', label: 'Wealth', ...figureOfGang, compute: 'force.rating + force.credits + force.stashed' },
];

export const necromunda: RuleSet = {
  format: 3,
  id: 'necromunda-2026',
  name: 'Necromunda (2026)',
  text: 'The 2026 edition’s territory campaign and six Houses, from fan transcriptions.',
  credits:
    'Names and figures from the 2026 Necromunda core rules and House lists (Games Workshop), from fan transcriptions. No official text or errata were seen. Vehicles, brutes, pets, hangers-on, Wyrd powers and scenarios are left out.',
  period: 'Cycle',
  words: {
    force: 'gang',
    casualty: 'taken Out of Action',
    fates: { dead: 'died', retired: 'retired' },
    departed: ['retired'],
    units: { tp: 'TP' },
    killCounter: 'kills',
  },
  // Sump green and hazard yellow.
  look: { colour: '#1f4a4a', trim: '#d9b310', lettering: 'capitals', shape: 'badge' },
  stats,
  roles,
  counters: [
    ...experienceCounters,
    ...purses.slice(0, 1),
    { id: 'reputation', label: 'Reputation', on: 'force', start: 1, min: 1, ledger: true },
    ...purses.slice(1),
  ],
  fields: [...gangFields, tacticsField, postOpen, rankedXp, cycleField, ...fighterFields, ...actionFields],
  marks: [
    ...injuryMarks,
    { id: 'skill', label: 'Skill', tags: ['skill'] },
    { id: 'specialist', label: 'Specialist', tags: ['skill'], gained: specialistSkills },
    { id: 'advance', label: 'Advancement', tags: ['advance'], stacks: true },
  ],
  markKinds: [
    { id: 'skill', label: 'Skills' },
    { id: 'advance', label: 'Advancements' },
    { id: 'injury', label: 'Lasting injuries' },
  ],
  fates,
  expressions: [
    {
      id: 'commands',
      value: "self.role == 'leader' || self.role == 'champion'",
      words: 'they are a Leader or Champion',
      opposite: 'they are not a Leader or Champion',
    },
    figure('weaponSlots', 3, 'Weapons that a fighter can carry', 'Gangs'),
    ...battleExpressions,
    ...advancementExpressions,
    ...cycleExpressions,
    ...actionExpressions,
  ],
  tables: [...injuryTables, doc, advancementTable, gangTactics],
  procedures: [
    ...injuryProcedures,
    ...battleProcedures,
    ...advancementProcedures,
    ...fighterProcedures,
    ...cycleProcedures,
    ...tradingProcedures,
    bringTactics,
    moreBionics,
    dealing,
  ],
  actions: [retire],
  // The page for a cycle's end takes them in this order.
  matters: [succession, ...actionMatters, income, ...territoryMatters, downtime, critical, ransom, advanceDue],
  boons,
  settings: [lateRecovery],
  factions,
  types,
  items,
  equipmentLists,
  skillLists,
  markets: [market],
  limits,
  worth: { label: 'Cost', advances: 'advance' },
  rulings: [...NECROMUNDA_RULINGS, ...COMMON_RULINGS],
  experience: 'xp',
  forcesEndure: true,
  chart: 'rating',
};
