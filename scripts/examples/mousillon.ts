import { act, battle, closePeriod, note, settle } from '../play/moves.ts';
import type { Example } from './example.ts';
import { putOut, routine, warband } from './warbands.ts';

const LILY = 'The Company of the Black Lily';
const COURT = 'The Drowned Court';
const LANTERN = 'Brethren of the Last Lantern';
const GNAW = 'Clan Mirewhisker';

const skaven = { race: 'Skaven' };
const unliving = { learns: false } as const;

// prettier-ignore
const warbands = [
  warband(LILY, 'Elise', 'Mercenaries', 45, [
    ['Aubin de Marais', 'Captain', '4 4 4 3 3 1 4 1 8', 60, 'Sword, Duelling pistol, Light armour, Helmet', { xp: 20 }],
    ['Gaspard Roux', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Halberd, Dagger, Helmet', { xp: 8 }],
    ['Margot Sansterre', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword, Buckler, Crossbow', { xp: 8 }],
    ['Thibault the Eel', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Spear, Dagger'],
    ['Petit Luc', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Mace, Dagger, Rope and hook'],
    ['Odile Corbeau', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Axe, Dagger, Lantern'],
    ['The Ferrymen', 'Warriors', '4 3 3 3 3 1 3 1 7', 25, 'Spear, Shield', { members: 2 }],
    ['The Bailiffs', 'Warriors', '4 3 3 3 3 1 3 1 7', 25, 'Mace, Dagger', { members: 2 }],
    ['Big Fernand', 'Warrior', '4 3 3 3 3 1 3 1 7', 25, 'Double-handed axe', { members: 1 }],
    ['The Poachers', 'Marksmen', '4 3 3 3 3 1 3 1 7', 25, 'Longbow, Dagger', { members: 2 }],
    ['Deaf Anatole', 'Marksman', '4 3 3 3 3 1 3 1 7', 25, 'Blunderbuss, Dagger', { members: 1 }],
    ['The Widow Perrin', 'Marksman', '4 3 3 3 3 1 3 1 7', 25, 'Crossbow, Dagger', { members: 1 }],
    ['Bastien Two-Blades', 'Swordsman', '4 4 3 3 3 1 3 1 7', 35, 'Sword, Sword', { members: 1 }],
    ['Tobble Greenbottle', 'Halfling Scout', '4 2 4 2 2 1 4 1 8', 15, 'Bow, Dagger, Cooking pot', { upkeep: 5, race: 'Halfling' }],
    ['Maître Volpin', 'Warlock', '4 2 2 3 3 1 4 1 8', 30, 'Staff', { upkeep: 15 }],
  ]),
  warband(COURT, 'Rob', 'Undead', 20, [
    ['Comtesse Isaure', 'Vampire', '6 4 4 4 4 2 5 2 8', 110, 'Sword, Heavy armour', { xp: 20, race: 'Vampire' }],
    ['Doctor Fange', 'Necromancer', '4 3 3 3 3 1 3 1 7', 35, 'Staff, Dagger', { xp: 8 }],
    ['Limping Remy', 'Dreg', '4 2 2 3 3 1 3 1 7', 20, 'Axe, Dagger'],
    ['Mother Sangsue', 'Dreg', '4 2 2 3 3 1 3 1 7', 20, 'Spear, Short bow'],
    ['The Courtiers', 'Zombies', '4 2 0 3 3 1 1 1 5', 15, '', { members: 5, ...unliving }],
    ['The Gleaners', 'Ghouls', '4 2 2 3 4 1 3 2 5', 40, '', { members: 3, race: 'Ghoul' }],
  ]),
  warband(LANTERN, 'Niamh', 'Witch Hunters', 30, [
    ['Konrad Eisenhut', 'Witch Hunter Captain', '4 4 4 3 3 1 4 1 8', 60, 'Sword, Brace of pistols, Light armour', { xp: 20 }],
    ['Father Anselm', 'Warrior Priest', '4 3 3 3 3 1 3 1 8', 40, 'Hammer, Shield', { xp: 12 }],
    ['Greta Voss', 'Witch Hunter', '4 3 3 3 3 1 3 1 7', 25, 'Crossbow, Axe', { xp: 8 }],
    ['Silent Jorg', 'Witch Hunter', '4 3 3 3 3 1 3 1 7', 25, 'Sword, Pistol', { xp: 8 }],
    ['The Penitents', 'Flagellants', '4 3 3 4 4 1 3 1 10', 40, 'Flail', { members: 3 }],
    ['Tithe and Toll', 'Warhounds', '6 4 0 4 3 1 4 1 5', 15, '', { members: 2, ...unliving }],
  ]),
  warband(GNAW, 'Kwame', 'Skaven', 15, [
    ['Skritch Mirewhisker', 'Assassin Adept', '6 4 4 4 3 1 5 1 7', 60, 'Weeping blades, Throwing stars', { xp: 20, ...skaven }],
    ['Vesk the Damp', 'Eshin Sorcerer', '5 3 3 3 3 1 4 1 6', 45, 'Spear, Sling', { xp: 8, ...skaven }],
    ['Rikkit Blacktail', 'Black Skaven', '6 4 3 4 3 1 5 1 6', 40, 'Fighting claws', { xp: 8, ...skaven }],
    ['Snik', 'Night Runner', '6 2 3 3 3 1 4 1 4', 20, 'Club, Sling', skaven],
    ['The Bilge Litter', 'Verminkin', '5 3 3 3 3 1 4 1 5', 20, 'Club, Sling', { members: 5, ...skaven }],
  ]),
];

const business = routine(1);

// prettier-ignore
export const mousillon: Example = {
  game: 'mousillon',
  name: 'A Wet Autumn in Mousillon',
  nights: {
    '2026-09-09': warbands,
    '2026-09-16': [
      [battle({ scenario: 'Skirmish', win: [LILY], loss: [COURT], fell: { 'Gaspard Roux': [22], 'Limping Remy': [32], 'The Courtiers': [1, 5] }, models: { 'The Courtiers': 2 }, after: { 'Aubin de Marais': putOut(2), 'Comtesse Isaure': putOut(1) } }),
        note('Fought across the tanneries. Gaspard found out what the planks were covering.')],
      business(LILY), business(COURT),
      battle({ scenario: 'Wyrdstone Hunt', win: [GNAW], loss: [LANTERN], fell: { 'Greta Voss': [56, 2, 'Rikkit'], 'Father Anselm': [64], Snik: [43] }, after: { 'Rikkit Blacktail': putOut(1) } }),
      [settle('Father Anselm', 'duel', 'won'), note('The knight charged, missed, and was given a sermon with a hammer.')],
      business(GNAW), business(LANTERN),
    ],
    '2026-10-07': [
      [battle({ scenario: 'Street Fight', win: [LILY], loss: [GNAW], fell: { 'Margot Sansterre': [63], 'Vesk the Damp': [15, 13, 'Snik', 66, 12] }, after: { 'Petit Luc': putOut(1) } }),
        note('Vesk shrugged off the plague. Snik, who shared his blanket, did not.')],
      business(LILY), business(GNAW),
      act('Margot Sansterre', 'buy', 'Light armour', 20, { 'It is': 'Armour' }),
      [closePeriod('The Floods'), note('The Grismerie has burst its banks.')],
    ],
    '2026-10-28': [
      battle({ scenario: 'Defend the Find', win: [LANTERN], loss: [GNAW], fell: { 'Silent Jorg': [31, 2], 'The Bilge Litter': [2] }, after: { 'Konrad Eisenhut': putOut(2) } }),
      business(LANTERN), business(GNAW),
      [battle({ scenario: 'Surprise Attack', win: [COURT], loss: [LILY], before: { 'Limping Remy': [4] }, fell: { 'Aubin de Marais': [14, 26], 'Thibault the Eel': [61], 'Petit Luc': [23, 3], 'The Bailiffs': [4] }, after: { 'Comtesse Isaure': putOut(3), 'Margot Sansterre': putOut(1) } }),
        note('Rob wants 40 crowns for Thibault, and has mentioned that he is a zombie short.')],
      business(COURT), business(LILY, ['exploration', 'sale', 'upkeep']),
    ],
  },
};
