import type { EquipmentList } from '../../../model/lists.ts';
import { idOf } from './ids.ts';
import { MUTATIONS } from './items.ts';

/** A price after a name is the list's own, where it differs from the price chart. */
export function list(id: string, name: string, ...lines: string[]): EquipmentList {
  const items = lines
    .join(', ')
    .split(', ')
    .map((offer) => {
      const [, name = '', cost] = /^(.+?)(?: (\d+))?$/.exec(offer) ?? [];
      return { item: idOf(name), ...(cost && { cost: Number(cost) }) };
    });
  return { id, name, items };
}

export const HAND_WEAPONS = 'dagger, mace, hammer, axe, sword';
export const PISTOLS = 'pistol, brace of pistols';
export const LIGHT_ARMOUR = 'light armour, shield, helmet';
export const HEAVY_ARMOUR = 'light armour, heavy armour, shield, helmet';
export const ALL_ARMOUR = 'light armour, heavy armour, shield, buckler, helmet';

// prettier-ignore
export const equipmentLists: EquipmentList[] = [
  list('mercenary', 'Mercenaries', HAND_WEAPONS, 'spear, halberd, morning star, double-handed weapon',
    'bow, crossbow', PISTOLS, 'duelling pistol 25, brace of duelling pistols 50', ALL_ARMOUR),
  list('marksman', 'Marksmen', HAND_WEAPONS,
    'bow, long bow, crossbow', PISTOLS, 'blunderbuss, handgun, Hochland long rifle', LIGHT_ARMOUR),
  list('cult', 'The cult', HAND_WEAPONS, 'spear, double-handed weapon', 'short bow 10, bow 15', HEAVY_ARMOUR),
  list('darksoul', 'Darksouls and Beastmen', HAND_WEAPONS, 'flail, double-handed weapon', HEAVY_ARMOUR),
  list('witch-hunter', 'Witch Hunters', HAND_WEAPONS, 'double-handed weapon', 'crossbow', PISTOLS, 'crossbow pistol', ALL_ARMOUR),
  list('zealot', 'Zealots', HAND_WEAPONS, 'spear, double-handed weapon', 'short bow, bow', LIGHT_ARMOUR),
  list('flagellant', 'Flagellants', 'flail, morning star, double-handed weapon'),
  list('sister', 'Sisters of Sigmar', 'dagger, mace, hammer, steel whip, Sigmarite warhammer, flail, double-handed weapon',
    'sling', ALL_ARMOUR),
  list('sister-hero', 'Heroines of the Sisters', 'blessed water 10, holy relic 15, holy tome 120'),
  list('undead', 'Undead', HAND_WEAPONS, 'spear, halberd, double-handed weapon', 'short bow, bow', HEAVY_ARMOUR),
  list('skaven-hero', 'Skaven heroes', 'dagger, sword, spear, halberd, flail, fighting claws, weeping blades',
    'sling, throwing stars, blowpipe, warplock pistol, brace of warplock pistols', 'light armour, buckler, helmet'),
  list('skaven', 'Skaven', 'dagger, club, sword, spear', 'sling', LIGHT_ARMOUR),
  { id: 'mutations', name: 'Mutations', items: MUTATIONS.map(({ id }) => ({ item: id })), further: 2, fixed: true },
  { ...list('ogre', 'Ogre Bodyguard', 'sword 0, axe 0, club 0, double-handed weapon 0'), fixed: true },
  { ...list('slayer', 'Troll Slayer', 'axe 0, double-handed axe 0'), fixed: true },
  { ...list('freelancer', 'Freelancer', 'warhorse 0'), fixed: true },
];
