import type { ListedItem } from '../../../model/lists.ts';
import { idOf } from './ids.ts';

type Details = Partial<ListedItem>;

const kind =
  (...kinds: string[]) =>
  (name: string, cost: number, { tags = [], ...details }: Details = {}): ListedItem => ({
    id: idOf(name),
    name,
    cost,
    tags: [...kinds, ...tags],
    ...details,
  });

const melee = kind('weapon', 'close-combat');
const missile = kind('weapon', 'missile');
const armour = kind('armour');
const gear = kind('gear');
/** It is used up in one battle. */
const dose = kind('gear', 'once');
const animal = kind('gear', 'animal');

const SKAVEN = { only: ['skaven'] };
const SISTERS = { only: ['sisters'] };
const OSTLANDERS = { only: ['ostlanders'] };
const KISLEVITES = { only: ['kislevites'] };
const GOBLINS = { only: ['goblin'] };
const UNHOLY = { except: ['witch-hunters', 'sisters'] };
const LIVING = { except: ['undead'] };

const forged = [
  melee('Dagger', 2),
  melee('Club', 3),
  melee('Mace', 3),
  melee('Hammer', 3),
  melee('Axe', 5),
  melee('Sword', 10),
  melee('Spear', 10),
  melee('Halberd', 10),
  melee('Flail', 15),
  melee('Morning star', 15),
  melee('Double-handed weapon', 15, { aliases: ['Two-handed weapon', 'Great weapon'] }),
  melee('Steel whip', 10, SISTERS),
  melee('Sigmarite warhammer', 15, { one: 'a Sigmarite warhammer', ...SISTERS }),
  melee('Lance', 40, { rarity: 8 }),
  melee('Dwarf axe', 15, { rarity: 8, only: ['dwarfs'] }),
];

const madeOf = (metal: string, times: number, rarity: number): ListedItem[] =>
  forged.map(({ id, name, cost, only }) =>
    melee(`${metal} ${name.replace(/^(?!Sigmar)./, (first) => first.toLowerCase())}`, times * cost, {
      rarity,
      like: id,
      ...(only && { only }),
    }),
  );

function withBrace(name: string, cost: number, details: Details): ListedItem[] {
  const brace = missile(`Brace of ${name.toLowerCase()}s`, 2 * cost, { ...details, like: idOf(name) });
  return [missile(name, cost, details), brace];
}

const weapons = [
  ...forged,
  melee('Fighting claws', 35, { rarity: 7, tags: ['pair'], ...SKAVEN }),
  melee('Weeping blades', 50, { rarity: 9, tags: ['pair'], ...SKAVEN }),
  melee('Ball and chain', 15, GOBLINS),
  melee('Squig prodder', 15, GOBLINS),
  ...madeOf('Ithilmar', 3, 9),
  ...madeOf('Gromril', 4, 11),
  missile('Sling', 2),
  missile('Short bow', 5),
  missile('Bow', 10),
  missile('Long bow', 15),
  missile('Crossbow', 25),
  missile('Throwing stars', 15, { rarity: 5, aliases: ['Throwing knives', 'Throwing knives/stars'] }),
  missile('Blowpipe', 25, { rarity: 7, ...SKAVEN }),
  missile('Repeater crossbow', 40, { rarity: 8 }),
  missile('Crossbow pistol', 35, { rarity: 9 }),
  missile('Elf bow', 35, { dice: '3D6', rarity: 12 }),
  ...withBrace('Pistol', 15, { rarity: 8 }),
  ...withBrace('Duelling pistol', 30, { rarity: 10 }),
  ...withBrace('Warplock pistol', 35, { rarity: 11, ...SKAVEN }),
  ...withBrace('Double-barrelled pistol', 30, { rarity: 10, ...OSTLANDERS }),
  missile('Double-barrelled hunting rifle', 300, { rarity: 12, ...OSTLANDERS }),
  missile('Handgun', 35, { rarity: 8 }),
  missile('Blunderbuss', 30, { rarity: 9 }),
  missile('Hochland long rifle', 200, { one: 'a Hochland long rifle', rarity: 11, aliases: ['Hunting rifle'] }),
];

const armours = [
  armour('Shield', 5),
  armour('Buckler', 5),
  armour('Helmet', 10),
  armour('Light armour', 20, { aliases: ['Light armor'] }),
  armour('Heavy armour', 50, { aliases: ['Heavy armor'] }),
  armour('Ithilmar armour', 90, { rarity: 11, like: 'heavy-armour' }),
  armour('Gromril armour', 150, { rarity: 11, like: 'heavy-armour' }),
  armour('Barding', 80, { rarity: 8, like: 'light-armour' }),
  armour('Bretonnian barding', 30, {
    one: 'Bretonnian barding',
    rarity: 11,
    only: ['bretonnians'],
    like: 'light-armour',
  }),
];

const miscellaneous = [
  gear('Net', 5),
  gear('Rope & hook', 5),
  gear('Lantern', 10),
  gear('Garlic', 1, { one: 'garlic', ...LIVING, text: 'Lasts one battle.' }),
  dose('Black lotus', 10, { one: 'black lotus', dice: 'D6', rarity: 9, rarityFor: { skaven: 7 }, ...UNHOLY }),
  dose('Blessed water', 10, { dice: '3D6', rarity: 6, rarityFor: { sigmarite: 0 }, ...LIVING }),
  dose('Bugman’s ale', 50, { one: 'Bugman’s ale', dice: '3D6', rarity: 9 }),
  gear('Cathayan silk clothes', 50, { one: 'Cathayan silk clothes', dice: '2D6', rarity: 9 }),
  dose('Crimson shade', 35, { one: 'crimson shade', dice: 'D6', rarity: 8 }),
  dose('Dark venom', 30, { dice: '2D6', rarity: 8, ...UNHOLY }),
  gear('Elven cloak', 100, { dice: 'D6', times: 10, rarity: 12 }),
  gear('Halfling cookbook', 30, { dice: '3D6', rarity: 7, except: ['undead', 'carnival'] }),
  gear('Healing herbs', 20, { dice: '2D6', rarity: 8 }),
  gear('Holy relic', 15, { dice: '3D6', rarity: 8, rarityFor: { sigmarite: 6 }, aliases: ['Unholy relic'] }),
  gear('Holy tome', 100, { dice: 'D6', times: 10, rarity: 8, only: ['sigmarite'] }),
  gear('Hunting arrows', 25, { dice: 'D6', rarity: 8 }),
  gear('Lucky charm', 10, { rarity: 6 }),
  dose('Mad cap mushrooms', 30, { dice: '3D6', rarity: 9 }),
  dose('Mandrake root', 25, { dice: 'D6', rarity: 8 }),
  gear('Mordheim map', 20, { one: 'a Mordheim map', plural: 'Mordheim maps', dice: '4D6', rarity: 9 }),
  dose('Superior blackpowder', 30, { rarity: 11 }),
  dose('Tears of Shallaya', 10, { dice: '2D6', rarity: 7, except: ['possessed', 'undead'] }),
  gear('Tome of magic', 200, { dice: 'D6', times: 25, rarity: 12, ...UNHOLY }),
  dose('Vodka', 35, { one: 'vodka', dice: '2D6', rarity: 8, ...KISLEVITES }),
  gear('Bear-claw necklace', 75, { dice: '3D6', rarity: 9, ...KISLEVITES }),
  animal('Horse', 40, { rarity: 8, only: ['human'] }),
  animal('Warhorse', 80, { rarity: 11, only: ['human'] }),
  animal('Wardog', 25, {
    dice: '2D6',
    rarity: 10,
    except: ['skaven'],
    text: 'It counts towards the warband’s size.',
  }),
];

const TREASURE = { treasure: true };
const jewel = (name: string, cost: number): ListedItem => gear(name, cost, { ...TREASURE, tags: ['jewel'] });
const artefact = (name: string, details: Details = {}): ListedItem => gear(name, 0, { tags: ['artefact'], ...details });

/** In the order of their D6. */
export const ARTEFACTS = [
  artefact('The Boots and Rope of Pieter'),
  artefact('The Count of Ventimiglia’s Misericordia'),
  artefact('Att’la’s Plate Mail', { stats: { W: 1 } }),
  artefact('Bow of Seeking'),
  artefact('Executioner’s Hood'),
  artefact('All-seeing Eye of Numas', { text: 'Its bearer rolls two exploration dice.' }),
];

/** They are found, or come with a hired sword. */
const unsold = [
  melee('Jewelled sword', 10, { ...TREASURE, like: 'sword' }),
  melee('Jewelled dagger', 2, { ...TREASURE, like: 'dagger' }),
  melee('Double-handed axe', 15, { like: 'double-handed-weapon' }),
  melee('Double-handed gromril axe', 60, { like: 'double-handed-weapon' }),
  melee('Spiked gauntlet', 0),
  melee('Staff', 0),
  armour('Cooking pot', 0),
  gear('Gem', 10, { ...TREASURE, text: 'Only for selling' }),
  jewel('Quartz', 5),
  jewel('Amethyst', 20),
  jewel('Necklace', 50),
  jewel('Ruby', 15),
  gear('Freetraders’ symbol', 0),
  gear('Master map', 20, { text: 'Re-roll one exploration die, unless its hero was out of action.' }),
  ...ARTEFACTS,
].map((item) => ({ ...item, unsold: true }));

const mutation = (name: string, cost: number, mark: ListedItem['mark'] = {}): ListedItem =>
  kind('mutation')(name, cost, { mark, unsold: true });

export const MUTATIONS = [
  mutation('Daemon Soul', 20),
  mutation('Blackblood', 30),
  mutation('Spines', 35),
  mutation('Tentacle', 35),
  mutation('Cloven Hoofs', 40, { stats: { M: 1 } }),
  mutation('Extra Arm', 40),
  mutation('Hideous', 40),
  mutation('Scorpion Tail', 40),
  mutation('Great Claw', 50),
];

export const BLESSINGS = [
  mutation('Stream of Corruption', 25),
  mutation('Cloud of Flies', 25),
  mutation('Mark of Nurgle', 35, { stats: { W: 1 } }),
  mutation('Bloated Foulness', 40, { stats: { W: 1, T: 1, M: -1 } }),
  // A ritual has the same name.
  { ...mutation('Nurgle’s Rot', 50), id: 'blessing-of-rot' },
];

export const items: ListedItem[] = [...weapons, ...armours, ...miscellaneous, ...unsold, ...MUTATIONS, ...BLESSINGS];
