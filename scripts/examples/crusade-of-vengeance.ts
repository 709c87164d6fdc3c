import { battle, closePeriod, force, note, recruit } from '../play/moves.ts';
import type { Move } from '../play/page.ts';
import { addPlace, arrangeMap, stake } from '../play/place-moves.ts';
import type { Example } from './example.ts';

const VIGIL = 'The Ashen Vigil';
const FUSILIERS = '88th Karsk Fusiliers';
const CHOIR = 'The Hollow Choir';
const WAAAGH = 'Waaagh! Skullrench';

type Line = [name: string, type: string, stats: string, cost: number, items: string];

const army = (name: string, player: string, team: string, notes: string, lines: Line[]): Move[] => [
  force(name, player, { team, notes }),
  ...lines.map(([who, type, stats, cost, items]) => recruit(name, who, { type, stats, cost: `${cost}`, items })),
];

// prettier-ignore
const armies = [
  army(VIGIL, 'Priya', 'Crusaders', 'Space Marines, sworn to retake the world where their fortress burned.', [
    ['Oren Valdis', 'Captain', '6 5 4 4 3 5 3 10 3+/4++', 135, 'Relic blade, Bolt pistol, Iron halo'],
    ['Mordecai Thane', 'Chaplain', '5 4 4 4 2 4 2 10 3+/4++', 115, 'Crozius arcanum, Rosarius, Jump pack'],
    ['Ishmael Korr', 'Librarian', '5 4 4 4 2 4 2 10 3+', 100, 'Force staff, Psychic hood'],
    ['Bram Tollan', 'Veteran Sergeant', '4 4 4 4 1 4 2 9 3+', 51, 'Power fist, Bolt pistol'],
  ]),
  army(FUSILIERS, 'Morag', 'Crusaders', 'Imperial Guard. Nine thousand landed, and nobody has counted since.', [
    ['Ysolde Brandt', 'Company Commander', '4 4 3 3 3 3 3 9 4+/5++', 80, 'Power sword, Plasma pistol, Refractor field'],
    ['Anton Greave', 'Lord Commissar', '5 5 3 3 3 3 3 10 4+/5++', 95, 'Power fist, Bolt pistol, Refractor field'],
    ['Pim Okoro', 'Platoon Commander', '4 4 3 3 1 3 2 8 5+', 32, 'Boltgun, Chainsword'],
  ]),
  army(CHOIR, 'Tom', 'Despoilers', 'Chaos Space Marines. The singing starts an hour before the guns.', [
    ['Vashtek the Unsung', 'Chaos Lord', '6 5 4 4 3 5 3 10 2+/4++', 150, 'Terminator armour, Lightning claw, Combi-melta'],
    ['Sael Ombrach', 'Sorcerer', '5 4 4 4 2 4 2 10 3+', 110, 'Force sword, Spell familiar'],
    ['Cantor Hexis', 'Dark Apostle', '5 4 4 4 2 4 2 10 3+/4++', 105, 'Power maul, Sigil of corruption'],
    ['Dreth Kull', 'Aspiring Champion', '4 4 4 4 1 4 2 9 3+', 38, 'Power axe, Bolt pistol'],
  ]),
  army(WAAAGH, 'Dev', 'Despoilers', 'Orks. They came for the scrap and stayed for the war.', [
    ['Grubnash Skullrench', 'Warboss', '5 2 5 5 3 4 4 9 4+/5++', 110, 'Power klaw, Cybork body, Attack squig'],
    ['Fizgit Sparkteef', 'Big Mek', '4 2 4 4 2 3 3 8 6+', 85, 'Kustom force field, Choppa'],
    ['Old Wurrzog', 'Weirdboy', '4 2 4 4 2 3 3 7 6+', 55, 'Copper staff'],
  ]),
];

// prettier-ignore
const tessalyPrime = [
  addPlace('The Burnt Bastion', { holder: 'Crusaders', worth: '1', tags: 'home', notes: 'What is left of the Vigil’s fortress.' }),
  addPlace('The Landing Grounds', { worth: '1' }),
  addPlace('Karsk Beachhead', { holder: 'Crusaders', worth: '1', tags: 'home' }),
  addPlace('The Stockade', { holder: 'Despoilers', worth: '1' }),
  addPlace('Cinder Flats', { worth: '1' }),
  addPlace('The Reliquary', { worth: '2', notes: 'Nobody has yet stayed long enough to find out what is in it.' }),
  addPlace('Skullrench’s Yard', { holder: 'Despoilers', worth: '1', tags: 'home' }),
  addPlace('The Cathedral', { worth: '2', tags: 'hive' }),
  addPlace('Highspire', { holder: 'Despoilers', worth: '3', tags: 'hive, home' }),
  arrangeMap({
    'The Burnt Bastion': [120, 160], 'The Landing Grounds': [250, 470], 'Karsk Beachhead': [120, 790],
    'The Stockade': [440, 790], 'Cinder Flats': [520, 460], 'The Reliquary': [420, 130],
    'Skullrench’s Yard': [790, 800], 'The Cathedral': [700, 170], Highspire: [880, 420],
  }, { regions: true }),
];

const forTeam = (place: string, team: string): Move => stake(place, { 'Who takes': team });

const inChallenge = { 'How did they fall?': 'In a challenge (' };
const toCommander = { 'How did they fall?': 'In a challenge with' };

// prettier-ignore
export const crusadeOfVengeance: Example = {
  game: 'crusade-of-vengeance',
  name: 'The Scouring of Tessaly Prime',
  nights: {
    '2026-09-10': [...armies, tessalyPrime],
    '2026-09-17': [
      [battle({ scenario: 'Purge the Alien', win: [VIGIL], loss: [WAAAGH], fell: { 'Bram Tollan': [56], 'Old Wurrzog': [23, 5] } }),
        forTeam('The Landing Grounds', 'Crusaders'), note('Tollan held the landing pad alone for two turns.')],
      [battle({ scenario: 'Big Guns Never Tire', win: [CHOIR], loss: [FUSILIERS], fell: { 'Anton Greave': [inChallenge, 44, 2], 'Dreth Kull': [35] } }),
        forTeam('Cinder Flats', 'Despoilers')],
    ],
    '2026-10-01': [
      [battle({ scenario: 'The rescue of Anton Greave', win: [FUSILIERS], loss: [CHOIR], mission: ['Anton Greave', 'rescue2'], fell: { 'Pim Okoro': [46], 'Cantor Hexis': [34, 6] } }),
        stake('The Stockade'), note('Greave walked out of the stockade and asked who had authorised the expense.')],
      [battle({ scenario: 'The Relic', draw: [VIGIL, WAAAGH], fell: { 'Grubnash Skullrench': [66] } }), stake('The Reliquary')],
    ],
    '2026-10-15': [
      [battle({ scenario: 'The Scouring', win: [[VIGIL, FUSILIERS]], loss: [[CHOIR, WAAAGH]], fell: { 'Dreth Kull': [toCommander, 13], 'Mordecai Thane': [45] } }),
        stake('Cinder Flats'), note('Doubles night. Kull answered Valdis’s challenge, briefly.')],
      [closePeriod('The Siege of Highspire'), note('The landing grounds are taken. On to the hive.')],
    ],
    '2026-10-29': [
      [battle({ scenario: 'The Emperor’s Will', win: [CHOIR], loss: [VIGIL], fell: { 'Oren Valdis': [toCommander, 24, 5], 'Ishmael Korr': [45, 1] } }),
        forTeam('The Cathedral', 'Despoilers'), note('Korr was dragged into the cathedral. Priya wants the rescue next club night.')],
      [battle({ scenario: 'Crusade', win: [WAAAGH], loss: [FUSILIERS], fell: { 'Ysolde Brandt': [26, 4], 'Fizgit Sparkteef': [15] } }), stake('The Stockade')],
    ],
  },
};
