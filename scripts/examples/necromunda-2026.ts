import { aftermath, buy, muster } from '../play/list-moves.ts';
import { battle, closePeriod, note, settle } from '../play/moves.ts';
import type { Answer, Move } from '../play/page.ts';
import { deal, stake } from '../play/place-moves.ts';
import { dispatch, epitaph } from '../play/story-moves.ts';
import type { Example } from './example.ts';

const DOGS = 'The Sump Dogs';
const CATS = 'The Wire Cats';
const SLAG = 'Slagheap Kings';
const CHOIR = 'The Candle Choir';

// prettier-ignore
const gangs = [
  muster(DOGS, 'Callum', 'Orlock', [
    ['Road Captain', 'Boltgun, Chainsword, Mesh armour', { name: 'Vex Harrow', answers: ['Connected', 11, 43] }],
    ['Road Sergeant', 'Plasma gun', { name: 'Dora Flint', answers: ['Fast Shot', 63] }],
    ['Road Sergeant', 'Shotgun, Chainsword', { name: 'Hask', answers: ['Iron Jaw', 21] }],
    ['Gunner', 'Heavy stubber', { name: 'Bull', answers: ['Heavy'] }],
    ['Gunner', 'Autogun', { name: 'Cole', answers: ['Sniper'] }],
    ['Gunner', 'Autogun', { name: 'Dunn', answers: ['Medic'] }],
    ['Gunner', 'Shotgun', { name: 'Eli', answers: ['Brawler'] }],
    ['Wrecker', 'Autopistol', { name: 'Finn', }],
    ['Greenhorn', 'Autopistol', { name: 'Gil' }],
  ]),
  muster(CATS, 'Yasmin', 'Escher', [
    ['Gang Queen', 'Plasma pistol, Shock whip, Mesh armour', { name: 'Ida Sable', answers: ['Spring Up', 23, 51] }],
    ['Death-Maiden', 'Venom claw, Needle pistol', { name: 'Jet', answers: ['Rain of Blows', 35] }],
    ['Matriarch', 'Chem-thrower, Stiletto knife', { name: 'Mother Lux', answers: ['Sprint', 31] }],
    ['Sister', 'Lasgun, Choke gas grenades', { name: 'Kit', answers: ['Scout'] }],
    ['Sister', 'Needle rifle', { name: 'Nettle', answers: ['Sniper'] }],
    ['Sister', 'Lasgun', { name: 'Opal', answers: ['Gunner'] }],
    ['Wyld Runner', 'Wyld bow, Whip', { name: 'Pip' }],
  ]),
  muster(SLAG, 'Ben', 'Goliath', [
    ['Forge Tyrant', 'Stub/plasma pistol, Power hammer, Mesh armour', { name: 'Big Anvil', answers: ['Unstoppable', 44, 61] }],
    ['Stimmer', 'Paired pulverizers, Stimm-slug stash', { name: 'Twitch', answers: ['Berserker', 25] }],
    ['Forge Boss', 'Rivet cannon', { name: 'Clinker', answers: ['Nerves of Steel', 15] }],
    ['Bruiser', 'Grenade launcher', { name: 'Lump', answers: ['Gunner'] }],
    ['Bruiser', 'Stub cannon, Spud-jacker', { name: 'Rusk', answers: ['Brawler'] }],
    ['Bully', 'Stub gun, Cleaver', { name: 'Small Gristle' }],
  ]),
  muster(CHOIR, 'Ingrid', 'Cawdor', [
    ['Word-Keeper', 'Autogun/flamer, Flail, Mesh armour', { name: 'Father Tallow', answers: ['Iron Will', 41, 55] }],
    ['Firebrand', 'Heavy crossbow', { name: 'Sexton Wick', answers: ['Bulging Biceps', 65] }],
    ['Firebrand', 'Chain glaive, Stub gun', { name: 'Ember', answers: ['Heavy Blows', 33] }],
    ['Brethren', 'Polearm with blunderbuss', { name: 'Snuff', answers: ['Gunner'] }],
    ['Brethren', 'Polearm with autogun', { name: 'Taper', answers: ['Brawler'] }],
    ['Brethren', 'Long rifle', { name: 'Vesper', answers: ['Sniper'] }],
    ['Bonepicker', 'Stub gun, Axe', { name: 'Mote' }],
    ['Bonepicker', 'Autopistol, Fighting knife', { name: 'Scrap' }],
  ]),
];

const out = (fighters: number, champions = 0): Answer => ({
  'Gangers or Prospects out': fighters,
  'Leaders or Champions out': champions,
});
const all = (way: string, ...names: string[]): Move[] => names.map((name) => settle(name, 'action', way));
const income = (gang: string): Move[] => [settle(gang, 'income', 'collect'), settle(gang, 'settlement', 'income')];
const advances = (name: string, ...answers: Answer[]): Move => settle(name, 'advance', 'roll', ...answers);
const SIDE_JOB = { 'Side job done': true };

// prettier-ignore
export const necromunda: Example = {
  game: 'necromunda-2026',
  name: 'The War for Cinder Dome',
  nights: {
    '2026-09-14': [
      ...gangs,
      deal({ [DOGS]: [35, 63, 41, 25], [CATS]: [61, 33, 55, 13], [SLAG]: [65, 31, 53, 45], [CHOIR]: [51, 21, 36, 43] }),
    ],
    '2026-09-21': [
      [battle({ win: [DOGS], loss: [CATS], fell: { Hask: [52], Dunn: [63], Gil: [11, 2], Jet: [14, 'Cole'], Opal: [34] },
        after: { Cole: [out(1, 1), { 'Held an objective': true }], Eli: [{ 'Ended Seriously Injured': true }, 2, 61, 3, 4], Finn: [out(2, 1)], Nettle: [out(1, 1)], [DOGS]: [13, SIDE_JOB, 2], [CATS]: [3] } }),
        stake('Old Ruins'), note('Finn came down through the roof, mostly on purpose.')],
      [battle({ win: [SLAG], loss: [CHOIR], fell: { Mote: [66, 'Yes', 'Twitch'], Ember: [15], Lump: [23] }, after: { Twitch: [out(1, 1)], Scrap: [out(1)], [SLAG]: [32], [CHOIR]: [2, SIDE_JOB, 3] } }),
        stake('Generatorium')],
      epitaph('Mote', 'A small light, put out.'),
    ],
    '2026-10-05': [
      closePeriod('Cycle 2'),
      aftermath(DOGS, ...all('visit', 'Vex Harrow'), settle('Vex Harrow', 'connected', 'visit'), settle('Dora Flint', 'action', 'escort'),
        ...all('train', 'Finn'), ...all('work', 'Bull', 'Cole', 'Gil'), ...income(DOGS), settle('Dunn', 'critical', 'doc', 3, 5), settle('Eli', 'ransom', 'pay'),
        advances('Cole', 46, 'T'), advances('Finn', 45, 'BS'), advances('Finn', 22, 'Cl'), settle('Finn', 'advance', 'specialise', 'Gunslinger'), advances('Gil', 34, 'I ('),
        buy('Dora Flint', 'Power sword')),
      aftermath(CATS, settle('Ida Sable', 'action', 'tactics', 54), ...all('train', 'Jet', 'Pip'), ...all('work', 'Mother Lux', 'Kit', 'Nettle'), ...income(CATS),
        advances('Nettle', 23, 'Chosen Primary', 'Dodge'), advances('Pip', 33, 'M'), buy('Jet', 'Mesh armour')),
      aftermath(SLAG, ...all('visit', 'Big Anvil'), ...all('work', 'Twitch', 'Clinker', 'Lump', 'Rusk'), ...all('train', 'Small Gristle'), ...income(SLAG),
        advances('Small Gristle', 56, 'A'), buy('Clinker', 'Light carapace')),
      dispatch('The lights are back on', 'The Kings hold the Generatorium, and are charging by the hour. The Choir has yet to count its takings.'),
    ],
    '2026-10-19': [
      [battle({ win: [CATS], loss: [SLAG], fell: { Rusk: [64], Clinker: [53], Kit: [62, 2, 3] }, after: { Jet: [out(1, 1)], 'Big Anvil': [out(1)], [CATS]: [33], [SLAG]: [1] } }),
        stake('Tech Bazaar'), note('The Kings lost the market, but left with Kit.')],
      [battle({ win: [CHOIR], loss: [DOGS], fell: { Bull: [13], Gil: [42], Taper: [25] }, after: { Vesper: [out(2)], Finn: [out(1)], [CHOIR]: [12, SIDE_JOB, 1], [DOGS]: [2] } }),
        stake('Gambling Den')],
    ],
    '2026-11-02': [
      [battle({ draw: [DOGS, SLAG], fell: { Lump: [16], Cole: [21] }, after: { 'Dora Flint': [out(1)], Twitch: [out(1)], [DOGS]: [3], [SLAG]: [2] } }),
        stake('Mine Workings'), note('Both gangs left when the roof did.')],
    ],
  },
};
