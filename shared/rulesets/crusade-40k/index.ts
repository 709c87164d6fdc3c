import type { RuleSet, Setting } from '../../model/rule-set.ts';
import { COMMON_RULINGS } from '../common-rulings.ts';
import { ARMY, BATTLE_EXPRESSIONS, BATTLE_PROCEDURES } from './battle.ts';
import { ALLEGIANCES, AUGURY } from './blessings.ts';
import { COUNTERS, EXPRESSIONS, FIELDS, STATS } from './card.ts';
import { AWARDS, HONOUR_DUE, HONOUR_MARKS } from './honours.ts';
import { ENHANCEMENT, PRICES, REQUISITIONS, ROSTER_PROCEDURES } from './requisitions.ts';
import { RULINGS } from './rulings.ts';
import { SCAR_MARKS, SCAR_PROCEDURES, SCAR_TABLES } from './scars.ts';
import { BOOKS } from './terms.ts';
import { TRAIT_TABLES } from './traits.ts';
import { MODIFICATION_TABLE, MODIFY } from './weapons.ts';

const SETTINGS: Setting[] = [
  {
    id: 'book',
    label: 'War zone book',
    text: 'It supplies the traits, relics and blessings.',
    prominent: true,
    options: [
      { value: 'tyrannic', label: BOOKS.tyrannic, text: 'Four tables of traits, and 14 relics.' },
      { value: 'pariah', label: BOOKS.pariah, text: 'Four tables of traits, and 11 relics.' },
      { value: 'nachmund', label: BOOKS.nachmund, text: 'Six tables of traits, and 11 relics.' },
    ],
  },
  {
    id: 'results',
    label: 'Scars, traits and modifications',
    options: [
      { value: 'either', label: 'Roll or choose', text: 'As the books allow. The record says which.' },
      { value: 'roll', label: 'Must roll', text: 'Only relics are chosen.' },
    ],
  },
  {
    id: 'renown',
    label: 'Renowned Heroes on joining',
    options: [
      { value: 'first', label: 'The first CHARACTER only', text: 'Others wait until they gain a rank.' },
      { value: 'any', label: 'Any CHARACTER', text: 'Each may buy an Enhancement before the force’s next battle.' },
    ],
  },
];

export const crusade40k: RuleSet = {
  format: 3,
  id: 'crusade-40k',
  name: 'Warhammer 40,000 Crusade',
  text: '10th edition, from fan transcriptions. Units earn ranks, honours and scars.',
  credits:
    'The core Crusade rules of the 10th edition, with Tyrannic War, Pariah Nexus and Nachmund Gauntlet, by Games Workshop. Names and figures are from fan transcriptions, and not from a printed book.',
  period: 'Phase',
  forcesEndure: true,
  words: {
    force: 'Crusade force',
    character: 'unit',
    casualty: 'destroyed',
    fates: { lost: 'was lost for good', removed: 'left the Order of Battle' },
    departed: ['removed'],
    units: { rp: 'RP', xp: 'XP' },
    killCounter: 'kills',
  },
  look: { colour: '#1f3d3a', trim: '#c2a15a', lettering: 'capitals', shape: 'badge' },
  stats: STATS,
  roles: [{ id: 'unit', label: 'Unit' }],
  units: { keywords: 'keywords', models: 'models' },
  experience: 'xp',
  chart: 'forcePoints',
  counters: COUNTERS,
  fields: FIELDS,
  worth: { label: 'Points', advances: 'enhancement' },
  ceilings: [{ id: 'supply', label: 'Supply', used: 'force.worth()', most: 'force.supplyLimit' }],
  army: ARMY,
  markKinds: [
    { id: 'honour', label: 'Battle honours' },
    { id: 'scar', label: 'Battle scars' },
    { id: 'enhancement', label: 'Enhancement' },
  ],
  marks: [...SCAR_MARKS, ...HONOUR_MARKS, ENHANCEMENT, AUGURY],
  fates: [
    { id: 'lost', label: 'Lost for good' },
    { id: 'removed', label: 'Removed' },
  ],
  death: 'lost',
  expressions: [...EXPRESSIONS, ...BATTLE_EXPRESSIONS, ...PRICES],
  tables: [...SCAR_TABLES, MODIFICATION_TABLE, ...TRAIT_TABLES.map(({ table }) => table)],
  procedures: [...ROSTER_PROCEDURES, ...BATTLE_PROCEDURES, ...SCAR_PROCEDURES, MODIFY],
  actions: [
    ...REQUISITIONS,
    ...AWARDS,
    {
      id: 'remove',
      label: 'Remove from the Order of Battle',
      text: 'That frees its points. It can never come back.',
      steps: [{ do: 'fate', fate: 'removed' }],
    },
  ],
  matters: [HONOUR_DUE],
  settings: SETTINGS,
  catalogues: [ALLEGIANCES],
  rulings: [...RULINGS, ...COMMON_RULINGS],
};
