import type { EquipmentList, ListedItem } from '../../../model/lists.ts';
import { ALL_ARMOUR, HAND_WEAPONS, HEAVY_ARMOUR, LIGHT_ARMOUR, list, PISTOLS } from './equipment.ts';
import { idOf } from './ids.ts';
import { BLESSINGS, items } from './items.ts';

const MERCENARY_WEAPONS = `${HAND_WEAPONS}, spear, halberd, morning star, double-handed weapon`;
const MERCENARY_MISSILES = `bow, crossbow, ${PISTOLS}, duelling pistol 25, brace of duelling pistols 50`;
const SCOUT_ARMOUR = 'light armour, buckler, helmet';
const SQUIRE_WEAPONS = 'dagger, hammer, axe, sword, spear';
const DWARF_WEAPONS = `${HAND_WEAPONS}, spear, halberd, double-handed weapon, dwarf axe`;

const itemOf = (id: string): ListedItem => items.find((item) => item.id === id) as ListedItem;

/** Ruling V4. */
const inGromril = (weapons: string): string =>
  weapons
    .split(', ')
    .map((name) => `gromril ${name} ${3 * itemOf(idOf(name)).cost}`)
    .join(', ');

const kislevite = list(
  'kislevite',
  'Kislevites',
  MERCENARY_WEAPONS,
  MERCENARY_MISSILES,
  'short bow, throwing stars',
  ALL_ARMOUR,
);

/** Ruling V8. An heirloom is half price for a new warband, and half as much again to replace. */
const heirlooms = kislevite.items.map((line) => {
  const { id, name, cost, tags = [], like = id } = itemOf(line.item);
  const price = line.cost ?? cost;
  const item: ListedItem = {
    id: `heirloom-${id}`,
    name: `Heirloom ${name.toLowerCase()}`,
    cost: Math.ceil(1.5 * price),
    tags: [...tags, 'heirloom', id],
    only: ['kislevites-druzhina-captain'],
    like,
  };
  return { item, line: { item: item.id, cost: Math.ceil(price / 2) } };
});

export const heirloomItems: ListedItem[] = heirlooms.map(({ item }) => item);

// prettier-ignore
export const moreEquipmentLists: EquipmentList[] = [
  list('scout', 'Scouts', HAND_WEAPONS, 'bow', SCOUT_ARMOUR),
  list('bergjaeger', 'Bergjaegers', 'long bow, hunting arrows 35'),
  list('averland-marksman', 'Averland Marksmen', HAND_WEAPONS,
    'bow, long bow, crossbow', PISTOLS, 'blunderbuss, handgun, Hochland long rifle', SCOUT_ARMOUR),
  list('ostlander', 'Ostlanders', HAND_WEAPONS, 'spear, double-handed weapon', 'bow', PISTOLS, HEAVY_ARMOUR),
  list('jaeger', 'Jaegers', 'dagger, axe, sword, spear', 'bow', PISTOLS, 'double-barrelled pistol, brace of double-barrelled pistols',
    'blunderbuss, handgun, Hochland long rifle, double-barrelled hunting rifle', LIGHT_ARMOUR),
  list('ruffian', 'Ruffians', HAND_WEAPONS, 'double-handed weapon', 'light armour'),
  list('ostland-ogre', 'Ostland Ogre', 'club, axe, sword, double-handed weapon', 'light armour'),
  kislevite,
  { id: 'heirlooms', name: 'The Captain’s heirloom', items: heirlooms.map(({ line }) => line) },
  list('streltsi', 'Streltsi', MERCENARY_WEAPONS, MERCENARY_MISSILES, 'handgun', LIGHT_ARMOUR),
  list('dwarf', 'Dwarf warriors', DWARF_WEAPONS, inGromril(DWARF_WEAPONS), PISTOLS, HEAVY_ARMOUR, 'gromril armour 75'),
  list('thunderer', 'Thunderers', HAND_WEAPONS, inGromril(HAND_WEAPONS), 'crossbow', PISTOLS, 'handgun', HEAVY_ARMOUR),
  list('orc', 'Orcs', 'dagger, club, axe, sword, spear, halberd, morning star, double-handed weapon', 'bow, crossbow', LIGHT_ARMOUR),
  list('goblin', 'Goblins', 'dagger, club, sword, spear, ball and chain, squig prodder', 'short bow', 'shield, helmet'),
  list('mushrooms', 'Goblins’ mushrooms', 'mad cap mushrooms 25'),
  list('beastman', 'Beastmen', HAND_WEAPONS, 'halberd, double-handed weapon', HEAVY_ARMOUR),
  list('ungor', 'Ungors', 'dagger, mace, hammer, axe, spear', 'shield'),
  list('carnival', 'The Carnival', MERCENARY_WEAPONS, 'short bow 10, bow 15', PISTOLS, HEAVY_ARMOUR),
  list('brute', 'Brutes', 'flail 10, double-handed weapon'),
  { id: 'blessings', name: 'Blessings of Nurgle', items: [...BLESSINGS, itemOf('hideous')].map(({ id }) => ({ item: id })), further: 2, fixed: true },
  list('knight', 'Knights', 'dagger, mace, axe, sword, morning star, double-handed weapon, lance 20', HEAVY_ARMOUR, 'warhorse, Bretonnian barding'),
  list('squire', 'Squires', SQUIRE_WEAPONS, 'bow, long bow', LIGHT_ARMOUR, 'buckler, horse'),
  list('man-at-arms', 'Men-at-Arms', SQUIRE_WEAPONS, 'halberd, double-handed weapon', LIGHT_ARMOUR),
  list('bowman', 'Bowmen', 'dagger, axe, sword', 'bow, long bow', 'light armour, helmet'),
];
