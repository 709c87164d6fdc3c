import type { ListedType } from '../../../model/lists.ts';
import { idOf } from './ids.ts';
import { warrior, type Details } from './warriors.ts';

function hired(
  name: string,
  fee: number,
  upkeep: number,
  baseRating: number,
  profile: string,
  details: Details,
): ListedType {
  // The Pit Fighter shares a name with a skill.
  const id = `hired-${idOf(name)}`;
  return warrior('hired-sword', name, fee, profile, {
    id,
    max: 1,
    fields: { upkeep, baseRating },
    kit: [],
    ...details,
  });
}

const HIRE_NOBODY = ['beastmen', 'carnival'];
/** Ostlanders hire only an Ogre. */
const ALOOF = [...HIRE_NOBODY, 'ostlanders'];
/** Ruling V17. */
const RESPECTABLE = { except: ['possessed', 'sisters', 'undead', 'skaven', 'dwarfs', 'bretonnians', 'orcs', ...ALOOF] };

// A row is a name, the fee, the upkeep, the rating, and M WS BS S T W I A Ld.
// prettier-ignore
export const hiredSwordTypes: ListedType[] = [
  hired('Pit Fighter', 30, 15, 22, '4 4 3 4 4 1 4 2 7', {
    except: ['undead', 'skaven', ...ALOOF], kit: ['morning-star', 'spiked-gauntlet', 'helmet'], skills: 'C St Sp' }),
  hired('Ogre Bodyguard', 80, 30, 25, '6 3 2 4 4 3 3 2 7', {
    except: ['skaven', ...HIRE_NOBODY], race: 'Ogre', kit: ['light-armour'], equipment: 'ogre', skills: 'C St', aliases: ['Ogre'] }),
  hired('Halfling Scout', 15, 5, 5, '4 2 4 2 2 1 4 1 8', {
    except: ['skaven', 'undead', 'possessed', 'orcs', ...ALOOF], race: 'Halfling', kit: ['bow', 'dagger', 'cooking-pot'], skills: 'Sh Sp',
    text: 'The warband may have one more warrior.' }),
  hired('Warlock', 30, 15, 16, '4 2 2 3 3 1 4 1 8', {
    except: ['witch-hunters', 'sisters', ...ALOOF], kit: ['staff'], skills: 'A lesser-magic' }),
  hired('Freelancer', 50, 20, 21, '4 4 3 4 3 1 4 1 7', {
    ...RESPECTABLE, kit: ['heavy-armour', 'shield', 'lance', 'sword'], equipment: 'freelancer', skills: 'C St',
    text: 'Has a warhorse if mounts are in use.' }),
  hired('Elf Ranger', 40, 20, 12, '5 4 5 3 3 1 6 1 8', {
    ...RESPECTABLE, race: 'Elf', tags: ['elf'], kit: ['elf-bow', 'sword', 'elven-cloak'], skills: 'Sh Sp elf-skills',
    text: 'Changes one exploration die by 1. The upkeep is doubled beside a dwarf.' }),
  hired('Dwarf Troll Slayer', 25, 10, 12, '3 4 3 3 4 1 2 1 9', {
    ...RESPECTABLE, race: 'Dwarf', tags: ['dwarf'], equipment: 'slayer', skills: 'C St slayer-skills', aliases: ['Troll Slayer'],
    text: 'The upkeep is doubled beside an elf.' }),
];
