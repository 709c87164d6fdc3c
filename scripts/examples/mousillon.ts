import { aftermath, buy, match, muster } from '../play/list-moves.ts';
import { battle, closePeriod, note, settle } from '../play/moves.ts';
import { dispatch, epitaph } from '../play/story-moves.ts';
import type { Example } from './example.ts';
import { putOut, routine, warband } from './warbands.ts';

const LILY = 'The Company of the Black Lily';
const COURT = 'The Drowned Court';
const LANTERN = 'Brethren of the Last Lantern';
const GNAW = 'Clan Mirewhisker';

// prettier-ignore
const warbands = [
  // The Lily comes from an earlier campaign, so it is typed in as it stands and then matched to the lists.
  warband(LILY, 'Elise', 'Mercenaries', 45, [
    ['Aubin de Marais', 'Captain', '4 4 4 3 3 1 4 1 8', 60, 'Sword, Duelling pistol, Light armour, Helmet', { xp: 20 }],
    ['Gaspard Roux', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Halberd, Dagger, Helmet', { xp: 8 }],
    ['Margot Sansterre', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword, Buckler, Crossbow', { xp: 8 }],
    ['Thibault the Eel', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Spear, Dagger'],
    ['Petit Luc', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Mace, Dagger, Rope and hook'],
    ['Odile Corbeau', 'Warrior', '4 3 3 3 3 1 3 1 7', 25, 'Axe, Dagger, Lantern'],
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
  match(LILY, 'Marienburg'),
  muster(COURT, 'Rob', 'Undead', [
    ['Vampire', 'Sword, Heavy armour', { name: 'Comtesse Isaure' }],
    ['Necromancer', 'Mace', { name: 'Doctor Fange', answers: [2] }],
    ['Dreg', 'Axe', { name: 'Limping Remy' }],
    ['Dreg', 'Spear, Short bow', { name: 'Mother Sangsue' }],
    ['Zombie', '', { name: 'The Courtiers', models: 5 }],
    ['Ghoul', '', { name: 'The Gleaners', models: 3 }],
  ]),
  muster(LANTERN, 'Niamh', 'Witch Hunters', [
    ['Captain', 'Sword, Brace of pistols, Light armour', { name: 'Konrad Eisenhut' }],
    ['Warrior-Priest', 'Hammer, Shield', { name: 'Father Anselm', answers: [1] }],
    ['Witch Hunter', 'Crossbow, Axe', { name: 'Greta Voss' }],
    ['Witch Hunter', 'Sword, Pistol', { name: 'Silent Jorg' }],
    ['Flagellant', 'Flail', { name: 'The Penitents', models: 3 }],
    ['Warhound', '', { name: 'Tithe and Toll', models: 2 }],
  ]),
  muster(GNAW, 'Kwame', 'Skaven', [
    ['Assassin Adept', 'Weeping blades, Throwing stars', { name: 'Skritch Mirewhisker' }],
    ['Eshin Sorcerer', 'Spear, Sling', { name: 'Vesk the Damp', answers: [4] }],
    ['Black Skaven', 'Fighting claws', { name: 'Rikkit Blacktail' }],
    ['Night Runner', 'Club, Sling', { name: 'Snik' }],
    ['Verminkin', 'Club, Sling', { name: 'The Bilge Litter', models: 5 }],
    ['Giant Rat', '', { name: 'The Supper', models: 4 }],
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
      battle({ scenario: 'Wyrdstone Hunt', win: [GNAW], loss: [LANTERN], fell: { 'Greta Voss': [56, 2, 'Rikkit'], 'Father Anselm': [64], Snik: [43] }, after: { 'Rikkit Blacktail': [...putOut(1), { Counters: 1 }], 'Silent Jorg': [{ Counters: 1 }] } }),
      [settle('Father Anselm', 'duel', 'won'), note('The knight charged, missed, and was given a sermon with a hammer.')],
      business(GNAW), business(LANTERN),
    ],
    '2026-10-07': [
      [battle({ scenario: 'Street Fight', win: [LILY], loss: [GNAW], fell: { 'Margot Sansterre': [63], 'Vesk the Damp': [15, 13, 'Snik', 66, 12] }, after: { 'Petit Luc': putOut(1), [LILY]: ['Thibault'] } }),
        note('Vesk shrugged off the plague. Snik, who shared his blanket, did not.')],
      business(LILY), business(GNAW),
      epitaph('Snik', 'Only wanted to be warm.'),
      aftermath(LILY, buy('Margot Sansterre', 'Light armour')),
      [closePeriod('The Floods'), note('The Grismerie has burst its banks.')],
      dispatch('The river is rising', 'From next club night, a quarter of every table is under water.\nBring blue felt.'),
    ],
    '2026-10-28': [
      battle({ scenario: 'Defend the Find', win: [LANTERN], loss: [GNAW], fell: { 'Silent Jorg': [31, 2], 'The Bilge Litter': [2] }, after: { 'Konrad Eisenhut': putOut(2), [LANTERN]: [{ Heroes: 2 }] } }),
      business(LANTERN), business(GNAW),
      [battle({ scenario: 'Surprise Attack', win: [COURT], loss: [LILY], before: { 'Limping Remy': [4] }, fell: { 'Aubin de Marais': [14, 26], 'Thibault the Eel': [61], 'Petit Luc': [23, 3], 'The Bailiffs': [4] }, after: { 'Comtesse Isaure': putOut(3), 'Margot Sansterre': putOut(1) } }),
        note('Rob wants 40 crowns for Thibault, and has mentioned that he is a zombie short.')],
      business(COURT), business(LILY, ['exploration', 'sale', 'upkeep']),
    ],
  },
};
