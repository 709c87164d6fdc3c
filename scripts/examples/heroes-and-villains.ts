import type { TypedValues } from '../../shared/base/schemas.ts';
import { battle, byHand, closePeriod, force, note, recruit, settle } from '../play/moves.ts';
import type { Answer, Move } from '../play/page.ts';
import { addPlace, arrangeMap, editPlace, stake } from '../play/place-moves.ts';
import type { Example } from './example.ts';
import { houseAdvances } from './house-advances.ts';

const CHAPTER = 'The Ninth Chapter';
const COHORT = 'The Veridian Cohort';
const HOST = 'The Host of the Ninth Psalm';
const TAGHMA = 'Taghmata Orrax';
const CALTH = 'Calth';
const ARMATURA = 'Armatura';

const advance = (name: string, table: string, die: number): Move => settle(name, 'advance', 'roll', table, die);

type Profile = [type: string, stats: string, cost: number, items: string, background: string, warzone?: string];

function hero(
  army: string,
  name: string,
  [type, stats, cost, items, notes, warzone = '']: Profile,
  ...answers: Answer[]
): Move {
  return recruit(
    army,
    name,
    { type, stats, cost: `${cost}`, items, notes, fields: { warzone }, asHeStands: false },
    ...answers,
  );
}

// prettier-ignore
const muster = [
  [
    force(CHAPTER, 'Hannah', { team: 'Loyalists', fields: { army: 'Ultramarines', warzones: `${CALTH}, ${ARMATURA}` } }),
    hero(CHAPTER, 'Lucan Tiberos', ['Legion Praetor', '6 5 4 4 3 5 4 10 2+/4++', 160, 'Paragon blade, Iron halo, Archaeotech pistol', 'He was reviewing a parade when the sky fell. He has not stood his men down since.', CALTH],
      'Gladius Invictus', 'Strategic', 146, '4', 'Command Advance', 2),
    hero(CHAPTER, 'Castor Aurel', ['Legion Champion', '6 5 4 4 2 5 3 9 2+/5++', 110, 'Power sword, Combat shield, Artificer armour', 'The best blade of his intake. He keeps a list of the traitors who taught him.', ARMATURA],
      'No relic', 'Personal', 225, 4, '4', 'Melee Advance', 4),
  ],
  [
    force(COHORT, 'Joel', { team: 'Loyalists', fields: { army: 'Solar Auxilia', warzones: ARMATURA } }),
    hero(COHORT, 'Ottoline Varga', ['Lord Marshal', '4 4 3 3 3 4 3 10 2+/4++', 130, 'Archaeotech pistol, Artificer armour, Iron halo', 'Sixty years a void soldier. She regards the Heresy as a failure of discipline.'],
      'Apex Digital Weapon', 'Command', 135, '1', 'Morale Advance', 3),
  ],
  [
    force(HOST, 'Marcus', { team: 'Traitors', fields: { army: 'Word Bearers', warzones: CALTH } }),
    hero(HOST, 'Zaruk Neth', ['Legion Praetor', '6 5 4 4 3 5 4 10 2+/4++', 175, 'Cataphractii armour, Chainfist, Combi-bolter', 'He has burned eleven libraries. He read each of them first.'],
      'No relic', 'Personal', 256, '5', 'Melee Advance', 1),
    hero(HOST, 'Esh Malakai', ['Diabolist', '5 5 4 4 2 5 3 9 3+/5++', 95, 'Tainted weapon, Bolt pistol', 'Something answers when he prays. It has begun to answer when he does not.'],
      'Conversion Dissonator', 'Tactical', 345, '5', 'Movement Advance', 6),
    recruit(HOST, 'Lorgar', { role: 'primarch', type: 'Primarch', stats: '7 6 6 6 5 6 4 10 2+/4++', cost: '375', items: 'Illuminarum', asHeStands: false }),
  ],
  [
    force(TAGHMA, 'Sunita', { team: 'Traitors', fields: { army: 'Mechanicum', warzones: ARMATURA } }),
    hero(TAGHMA, 'Orrax Thule-9', ['Archmagos Prime', '4 5 5 5 3 4 2 10 2+/4++', 165, 'Machinator array, Volkite serpenta, Power axe', 'He chose his side by calculation. He checks the working nightly.'],
      'Cortica Primus', 'Strategic', 126, '1', 'Command Advance', 5),
    hero(TAGHMA, 'Ketzia Voln', ['Magos Dominus', '3 5 4 4 2 3 1 9 2+/5++', 90, 'Cortex controller, Rad grenades', 'She gives her automata names. It is the least of her heresies.'],
      'No relic', 'Tactical', 136, '3', 'Morale Advance', 5),
  ],
];

// prettier-ignore
const ultramar = [
  addPlace('Macragge', { holder: 'Loyalists', tags: 'home', links: [CALTH] }),
  addPlace('Espandor', { holder: 'Loyalists', links: ['Macragge', ARMATURA] }),
  addPlace('Nuceria', { holder: 'Traitors', links: [ARMATURA] }),
  addPlace('The Ruinstorm', { holder: 'Traitors', tags: 'home', links: [CALTH, 'Nuceria'] }),
  editPlace(CALTH, { notes: 'Its sun is poisoned, so the war has gone underground.', links: ['Macragge', 'The Ruinstorm', ARMATURA] }),
  arrangeMap({
    Macragge: [130, 260], Espandor: [200, 740], [CALTH]: [470, 170], [ARMATURA]: [530, 620], Nuceria: [850, 760], 'The Ruinstorm': [850, 260],
  }),
];

const at = (foughtIn: string): TypedValues => ({ foughtIn, armySize: '2500' });
const challenge = { 'How did they fall?': 'In a Challenge' };

// prettier-ignore
export const heroesAndVillains: Example = {
  game: 'heroes-and-villains',
  name: 'The Shadow over Ultramar',
  nights: {
    '2026-09-08': [houseAdvances, ...muster, ultramar],
    '2026-09-22': [
      [battle({ scenario: 'Blood Feud', fields: at(CALTH), win: [HOST], loss: [CHAPTER], benched: ['Castor Aurel', 'Lorgar'], fell: { 'Lucan Tiberos': [3] } }),
        stake(CALTH, { 'Who takes': 'Traitors' }),
        advance('Lucan Tiberos', 'Morale', 1), advance('Zaruk Neth', 'Command', 3), advance('Zaruk Neth', 'Melee', 5),
        advance('Esh Malakai', 'Morale', 2), advance('Esh Malakai', 'Melee', 3)],
      [battle({ scenario: 'Dominion', fields: at(ARMATURA), draw: [COHORT, TAGHMA], fell: { 'Ketzia Voln': [1] } }),
        advance('Ottoline Varga', 'Command', 4), advance('Orrax Thule-9', 'Movement', 2), advance('Ketzia Voln', 'Command', 1)],
    ],
    '2026-10-06': [
      [battle({ scenario: 'Shatter Strike', fields: at(CALTH), win: [CHAPTER], loss: [HOST], benched: ['Castor Aurel'], fell: { 'Esh Malakai': [challenge, { 'Instant Death': true }, 4], Lorgar: [25] } }),
        stake(CALTH),
        advance('Lucan Tiberos', 'Melee', 2), advance('Lucan Tiberos', 'Command', 6), advance('Zaruk Neth', 'Morale', 4),
        note('Malakai met Tiberos on the arcology steps. The Dissonator is somewhere under the rubble.')],
      [closePeriod('The Underworld War'), note('Calth’s surface is lost, and the fighting moves below.')],
    ],
    '2026-10-20': [
      [battle({ scenario: 'Tide of Carnage', fields: at(ARMATURA), win: [TAGHMA], loss: [[CHAPTER, COHORT]], benched: ['Lucan Tiberos'], fell: { 'Castor Aurel': [challenge, 4], 'Ottoline Varga': [4] } }),
        stake(ARMATURA, { 'Who takes': 'Traitors' }),
        advance('Orrax Thule-9', 'Melee', 6), advance('Orrax Thule-9', 'Morale', 6),
        note('Aurel was taken alive. Sunita says that it is for study.')],
    ],
    '2026-11-03': [
      battle({ scenario: 'Onslaught', fields: at(CALTH), win: [CHAPTER], loss: [HOST], fell: { 'Zaruk Neth': [3], Lorgar: [56, 5] } }),
      [byHand('Ketzia Voln', 'addMark', 'Recalled to the forge', { 'How long?': 'Misses games' }),
        note('Agreed at the table: Voln is away repairing the automata that she lost.')],
    ],
  },
};
