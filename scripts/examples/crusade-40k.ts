import { act, battle, closePeriod, force, note, settle } from '../play/moves.ts';
import type { Move } from '../play/page.ts';
import type { Example } from './example.ts';
import { unit } from './orders-of-battle.ts';

const HOST = 'The Cinder Host';
const SWARM = 'Splinter Fleet Morrow';
const RAIDERS = 'The Rust Choir';
const GUARD = '12th Oskar Rifles';

type Line = [
  name: string,
  datasheet: string,
  keywords: string,
  models: number,
  points: number,
  stats: string,
  wargear: string,
];

const order = (name: string, player: string, allegiance: string, notes: string, lines: Line[]): Move[] => [
  force(name, player, { notes, fields: { allegiance } }),
  ...lines.map(([who, type, keywords, models, points, stats, items]) =>
    unit(name, who, keywords, points, { type, stats, items, fields: { models: `${models}` } }),
  ),
];

// The units, their stats and their points are invented.
// prettier-ignore
const orders = [
  order(HOST, 'Priya', 'Imperium', 'What is left of two companies, under one banner.', [
    ['Orsk', 'Captain', 'CHARACTER, INFANTRY', 1, 80, '6 4 3 5 6 1', 'Power sword, Pistol'],
    ['Ferrum', 'Line Squad', 'INFANTRY, BATTLELINE', 5, 80, '6 4 3 2 6 2', 'Rifles'],
    ['Cinder', 'Heavy Squad', 'INFANTRY', 5, 170, '5 5 2 3 6 1', 'Power fists, Cannon'],
    ['Anvil', 'Walker', 'VEHICLE, WALKER', 1, 210, '8 10 2 12 6 4', 'Fist, Plasma cannon'],
    ['Hearse', 'Battle Tank', 'VEHICLE', 1, 240, '10 12 2 16 6 5', 'Twin lascannon'],
    ['Vane', 'High Marshal', 'EPIC HERO, CHARACTER, INFANTRY', 1, 185, '6 6 2 6 6 1', 'Relic hammer'],
  ]),
  order(SWARM, 'Tom', 'Tyranids', 'It came down with the spring rains.', [
    ['The Long Shadow', 'Brood Tyrant', 'CHARACTER, MONSTER, PSYKER', 1, 235, '8 10 2 10 7 3', 'Bonesword, Venom cannon'],
    ['The Chittering', 'Gaunt Brood', 'INFANTRY, BATTLELINE', 20, 120, '6 3 5 1 8 2', 'Borers'],
    ['Pale Hands', 'Stalker Brood', 'INFANTRY', 10, 150, '8 4 5 2 7 1', 'Claws'],
    ['Old Gnaw', 'Siege Beast', 'MONSTER', 1, 190, '8 11 2 14 8 5', 'Crushing claws'],
    ['The Carpet', 'Ripper Brood', 'SWARM', 3, 50, '6 2 6 4 8 0', 'Teeth'],
  ]),
  order(GUARD, 'Morag', 'Imperium', 'They were promised garrison duty.', [
    ['Colonel Ibarra', 'Commander', 'CHARACTER, INFANTRY', 1, 65, '6 3 4 4 7 1', 'Sabre, Plasma pistol'],
    ['First Platoon', 'Rifle Platoon', 'INFANTRY, BATTLELINE', 20, 120, '6 3 5 1 7 2', 'Lasguns, Flamer'],
    ['Second Platoon', 'Rifle Platoon', 'INFANTRY, BATTLELINE', 20, 120, '6 3 5 1 7 2', 'Lasguns, Mortar'],
    ['The Dust Devils', 'Lancers', 'MOUNTED', 10, 120, '12 4 4 2 7 1', 'Lances'],
    ['Old Reliable', 'Battle Tank', 'VEHICLE', 1, 180, '10 11 2 13 7 3', 'Battle cannon'],
  ]),
  order(RAIDERS, 'Dev', 'Chaos', 'They follow the fleet, and take what it leaves.', [
    ['Cantor Vhel', 'Warlord', 'CHARACTER, INFANTRY', 1, 90, '6 4 3 5 6 1', 'Daemon hammer, Pistol'],
    ['The Descant', 'Renegade Squad', 'INFANTRY, BATTLELINE', 10, 170, '6 4 3 2 6 2', 'Rifles, Chainswords'],
    ['The Congregation', 'Cult Mob', 'INFANTRY, BATTLELINE', 20, 100, '6 3 6 1 7 1', 'Knives'],
    ['Bellwether', 'Daemon Engine', 'VEHICLE, WALKER', 1, 170, '8 10 3 12 6 3', 'Hades cannon'],
  ]),
];

const did = (kills: number, xp = 0): [Record<string, string>] => [{ Kills: `${kills}`, 'Other XP': `${xp}` }];

// prettier-ignore
export const crusade40k: Example = {
  game: 'crusade-40k',
  name: 'The Defence of Oskar’s Reach',
  nights: {
    '2026-09-10': [
      ...orders,
      act('Orsk', 'renownedHeroes', 'Ashen Mantle', 20),
      [act(HOST, 'increaseSupply'), unit(HOST, 'Outriders', 'MOUNTED', 80, { type: 'Bike Squad', stats: '12 5 3 4 6 2', items: 'Chainswords', fields: { models: '3' } })],
    ],
    '2026-09-17': [
      [battle({ scenario: 'Hold the Spaceport', win: [HOST], loss: [SWARM], benched: ['Outriders'],
        fell: { Ferrum: [1, 2], Anvil: [4], 'The Chittering': [1, 3], 'Pale Hands': [1, 6], 'Old Gnaw': [5], 'The Carpet': [] },
        after: { Orsk: did(3, 1), Cinder: did(1, 5), 'The Long Shadow': did(2, 2), [HOST]: ['Orsk'], [SWARM]: ['The Long Shadow'] } }),
        note('Orsk held the gantry stairs until the last shuttle was away.')],
      [settle('Orsk', 'honour', 'modification', 33, 25, 'Power sword'), settle('Cinder', 'honour', 'tyrannicInfantry', 3)],
      settle('The Long Shadow', 'honour', 'tyrannicArtificer', 'Biosplint Gland'),
    ],
    '2026-10-01': [
      battle({ scenario: 'The Grain Silos', win: [SWARM], loss: [GUARD],
        fell: { 'First Platoon': [1, 4], 'The Dust Devils': [1, 1], 'Colonel Ibarra': [3], 'Pale Hands': [6] },
        after: { 'Old Gnaw': did(3, 1), 'Old Reliable': did(1, 2), [SWARM]: ['Old Gnaw'], [GUARD]: ['Old Reliable'] } }),
      [settle('Old Gnaw', 'honour', 'modification', 24, 'Crushing claws'), act('The Chittering', 'repair')],
      settle('Old Reliable', 'honour', 'tyrannicVehicle', 4),
      battle({ scenario: 'Ambush on the Ring Road', draw: [HOST, RAIDERS], benched: ['Vane'], fell: { 'The Congregation': [1, 5], Outriders: [3] },
        after: { Bellwether: did(2), Ferrum: did(1), [HOST]: ['Ferrum'], [RAIDERS]: ['Cantor Vhel'] } }),
    ],
    '2026-10-15': [
      [battle({ scenario: 'The Cooling Towers', fields: { size: '2000' }, win: [[HOST, GUARD]], loss: [SWARM],
        fell: { 'The Long Shadow': [1, 'Battle scar', 3], 'Old Gnaw': [2], Hearse: [1, 1] },
        after: { Anvil: did(2, 1), 'Colonel Ibarra': did(0, 2), 'Pale Hands': did(1), [HOST]: ['Anvil'], [GUARD]: ['Colonel Ibarra'], [SWARM]: ['Pale Hands'] } }),
        note('Anvil and the Long Shadow went through the wall of tower three together. Only Anvil came out.')],
      settle('Colonel Ibarra', 'honour', 'tyrannicCharacter', 3),
      settle('Anvil', 'honour', 'modification', 46, 'Fist'),
      settle('Ferrum', 'honour', 'tyrannicInfantry', 4),
      settle('Pale Hands', 'honour', 'tyrannicInfantry', 5),
      [closePeriod('The Long Retreat'), note('The towers are down, and the city has a week of water.')],
    ],
    '2026-10-29': [
      [act('The Congregation', 'remove'), note('Vhel spent them on a minefield.')],
      battle({ scenario: 'The Last Bridge', win: [RAIDERS], loss: [GUARD], fell: { 'Second Platoon': [1, 2], 'The Descant': [4] },
        after: { 'Cantor Vhel': did(3), 'First Platoon': did(1), [RAIDERS]: ['Bellwether'], [GUARD]: ['Second Platoon'] } }),
    ],
  },
};
