import type { Faction, ListedType } from '../../../model/lists.ts';
import { warband, type Warband } from './warbands.ts';
import { henchman, hero, leader, warrior, type Details } from './warriors.ts';

// The warbands of the 2002 Annual, Empire in Flames and Town Cryer 8.

/** Several warbands have a Captain or a Shaman, so each type's id begins with its warband's. */
function later(id: string, name: string, details: Partial<Faction>, types: ListedType[]): Warband {
  const own = types.map((type) => ({ ...type, id: `${id}-${type.id}` }));
  return warband(id, name, details, own);
}

const MINDLESS: Details = { fields: { learns: false } };
const MONSTER: Details = { fields: { learns: false, large: true } };
const DAEMON: Details = { ...MINDLESS, tags: ['daemon'] };
const DWARF = { race: 'Dwarf', tags: ['dwarf'], equipment: 'dwarf' };
const ORC = { race: 'Orc', tags: ['orc'], equipment: 'orc' };
const BEASTMAN = { race: 'Beastman', equipment: 'beastman' };
const KNIGHT = { tags: ['knight'], equipment: 'knight' };

// A row is a name, how many, the cost, a hero's experience, and M WS BS S T W I A Ld.
// prettier-ignore
export const moreWarbands: Warband[] = [
  later('averlanders', 'Averlanders', { aliases: ['Averland'], text: 'Mountain guards and trappers, with Halfling scouts.' }, [
    leader('Captain', 60, '4 4 4 3 3 1 4 1 8', { equipment: 'mercenary', skills: 'C Sh A St Sp' }),
    hero('Sergeant', 1, 35, 8, '4 4 3 3 3 1 3 1 7', { equipment: 'mercenary', skills: 'C St Sp' }),
    hero('Bergjaeger', 2, 35, 4, '4 2 4 3 3 1 3 1 7', { equipment: 'scout bergjaeger', skills: 'Sh Sp' }),
    hero('Youngblood', 1, 15, 0, '4 2 2 3 3 1 3 1 6', { equipment: 'mercenary', skills: 'C Sh Sp' }),
    henchman('Mountainguard', 'any', 30, '4 4 3 3 3 1 3 1 7', { equipment: 'mercenary', plural: 'Mountainguard' }),
    henchman('Marksman', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'averland-marksman' }),
    henchman('Halfling', 3, 20, '4 2 4 2 2 1 4 1 8', { race: 'Halfling', tags: ['halfling'], equipment: 'scout', aliases: ['Halfling Scout'] }),
  ]),
  later('ostlanders', 'Ostlanders', { aliases: ['Ostland'], text: 'One family, with a priest of Taal and an Ogre.' }, [
    leader('Elder', 60, '4 4 4 3 3 1 4 1 8', { equipment: 'ostlander', skills: 'C Sh St Sp ostlander-skills' }),
    hero('Blood-Brother', 2, 35, 12, '4 4 3 3 3 1 3 1 7', { equipment: 'ostlander', skills: 'C St ostlander-skills' }),
    hero('Priest of Taal', 1, 45, 12, '4 2 3 3 3 1 3 1 7', { equipment: 'ostlander', skills: 'C A St Sp ostlander-skills taal' }),
    henchman('Kin', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'ostlander', plural: 'Kin' }),
    henchman('Jaeger', 7, 25, '4 3 3 3 3 1 3 1 7', { equipment: 'jaeger' }),
    henchman('Ruffian', 5, 25, '4 2 2 3 3 1 2 1 10', { equipment: 'ruffian' }),
    henchman('Ostland Ogre', 1, 160, '6 3 2 4 4 3 3 2 7', { race: 'Ostland Ogre', id: 'ogre', aliases: ['Ogre'], fields: { large: true }, equipment: 'ostland-ogre', kit: [] }),
  ]),
  later('kislevites', 'Kislevites', { aliases: ['Kislev'], text: 'An heirloom and a bear. Never allied with Possessed, Beastmen, the Carnival or Skaven.' }, [
    leader('Druzhina Captain', 60, '4 4 4 3 3 1 4 1 8', { equipment: 'kislevite heirlooms', skills: 'C Sh A St Sp', aliases: ['Captain'] }),
    hero('Bear Tamer', 1, 35, 8, '4 3 3 4 3 1 3 1 7', { equipment: 'kislevite', skills: 'C St Sp' }),
    hero('Esaul', 1, 35, 8, '4 4 3 3 3 1 3 1 7', { equipment: 'kislevite', skills: 'C Sh Sp' }),
    hero('Youth', 2, 15, 0, '4 2 2 3 3 1 3 1 6', { equipment: 'kislevite', skills: 'C St Sp' }),
    henchman('Warrior', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'kislevite' }),
    henchman('Cossack', 'any', 30, '4 3 3 3 3 1 3 1 7', { equipment: 'kislevite' }),
    henchman('Streltsi', 3, 25, '4 3 3 3 3 1 3 1 7', { equipment: 'streltsi', plural: 'Streltsi' }),
    henchman('Trained Bear', 1, 125, '6 3 0 5 5 2 2 2 6', MONSTER),
  ]),
  later('dwarfs', 'Dwarf Treasure Hunters', { max: 12, aliases: ['Dwarfs', 'Dwarves'], text: 'Cheap gromril at the start, and one more shard from each exploration.' }, [
    leader('Noble', 85, '3 5 4 3 4 1 2 1 9', { ...DWARF, skills: 'C Sh St dwarf-skills' }),
    hero('Engineer', 1, 50, 10, '3 4 3 3 4 1 2 1 9', { ...DWARF, equipment: 'thunderer', skills: 'C Sh dwarf-skills' }),
    hero('Troll Slayer', 2, 50, 8, '3 4 3 3 4 1 2 1 9', { ...DWARF, skills: 'C St dwarf-skills slayer-skills' }),
    henchman('Clansman', 'any', 40, '3 4 3 3 4 1 2 1 9', DWARF),
    henchman('Thunderer', 5, 40, '3 4 3 3 4 1 2 1 9', { ...DWARF, equipment: 'thunderer' }),
    henchman('Beardling', 'any', 25, '3 3 2 3 4 1 2 1 8', DWARF),
  ]),
  later('orcs', 'Orcs and Goblins', { max: 20, aliases: ['Orcs', 'Orc Mob'], text: 'A quarrelsome mob, with Squigs and a hungry Troll.' }, [
    leader('Boss', 80, '4 4 4 4 4 1 3 1 8', { ...ORC, skills: 'C Sh St Sp orc-skills' }),
    hero('Shaman', 1, 40, 10, '4 3 3 3 4 1 3 1 7', { ...ORC, tags: ['orc', 'shaman'], skills: 'St orc-skills waaagh-magic' }),
    hero('Big ’Un', 2, 40, 15, '4 4 3 3 4 1 3 1 7', { ...ORC, skills: 'C Sh St orc-skills' }),
    henchman('Orc Boy', 'any', 25, '4 3 3 3 4 1 2 1 7', ORC),
    henchman('Goblin Warrior', 'any', 15, '4 2 3 3 3 1 3 1 5', { race: 'Goblin', tags: ['goblin'], equipment: 'goblin mushrooms' }),
    henchman('Cave Squig', 5, 15, '2D6 4 0 4 3 1 4 1 5', { ...MINDLESS, tags: ['squig'] }),
    henchman('Troll', 1, 200, '6 3 1 5 4 3 1 3 4', MONSTER),
  ]),
  later('beastmen', 'Beastmen Raiders', { aliases: ['Beastmen'], text: 'Fast and tough, with no missiles and no hired swords.' }, [
    leader('Chieftain', 65, '5 4 3 4 4 1 4 1 7', { ...BEASTMAN, skills: 'C St Sp beastmen-skills' }),
    hero('Shaman', 1, 45, 11, '5 4 3 3 4 1 3 1 6', { ...BEASTMAN, tags: ['shaman'], skills: 'C Sp beastmen-skills rituals' }),
    hero('Bestigor', 2, 45, 8, '5 4 3 4 4 1 3 1 7', { ...BEASTMAN, skills: 'C St beastmen-skills' }),
    hero('Centigor', 1, 80, 8, '8 4 3 4 4 1 2 1 7', { ...BEASTMAN, race: 'Centigor', skills: 'C St beastmen-skills' }),
    henchman('Ungor', 'any', 25, '5 3 3 3 3 1 3 1 6', { race: 'Ungor', tags: ['never-hero'], equipment: 'ungor' }),
    henchman('Gor', 5, 35, '5 4 3 3 4 1 3 1 6', BEASTMAN),
    henchman('Warhound of Chaos', 5, 15, '7 4 0 4 3 1 3 1 5', { ...MINDLESS, plural: 'Warhounds of Chaos' }),
    henchman('Minotaur', 1, 200, '6 4 3 4 4 3 4 3 8', { ...BEASTMAN, race: 'Minotaur', tags: ['never-hero'], fields: { large: true } }),
  ]),
  later('carnival', 'Carnival of Chaos', { aliases: ['Carnival'], text: 'Nurgle’s travelling show, with daemons and a Plague Cart.' }, [
    leader('Carnival Master', 70, '4 4 4 3 3 1 3 1 8', { equipment: 'carnival', skills: 'C Sh A St Sp nurgle-rituals' }),
    hero('Brute', 2, 60, 8, '4 4 0 4 4 1 2 2 7', { equipment: 'brute', kit: [], skills: 'C St Sp' }),
    hero('Tainted One', 2, 25, 0, '4 3 3 3 3 1 3 1 7', { equipment: 'blessings carnival', skills: 'C Sp' }),
    henchman('Brethren', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'carnival' }),
    henchman('Plague Bearer', 2, 50, '4 4 3 4 4 1 4 2 10', DAEMON),
    // Its groups can be of any size.
    warrior('henchman', 'Nurgling', 15, '4 3 0 3 2 1 3 1 10', { ...DAEMON, plural: 'Nurglings' }),
    henchman('Plague Cart', 1, 120, '- - - - 8 4 - - -', { ...MINDLESS, text: 'Wheel: T6 W1. Horse: M8 S3 T3 W1 I3. Guardian: WS3 S3 T3 I3 A1.' }),
  ]),
  later('bretonnians', 'Bretonnian Knights', { max: 12, aliases: ['Bretonnians'], text: 'Knights on warhorses, with their squires and peasants.' }, [
    leader('Questing Knight', 80, '4 4 3 4 3 1 4 1 8', { ...KNIGHT, skills: 'C St Sp virtues' }),
    hero('Knight Errant', 2, 50, 8, '4 3 3 3 3 1 3 1 7', { ...KNIGHT, skills: 'C Sp virtues' }),
    hero('Squire', 3, 15, 0, '4 2 2 3 3 1 3 1 6', { tags: ['squire'], equipment: 'squire', skills: 'C St' }),
    henchman('Man-at-Arms', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'man-at-arms', plural: 'Men-at-Arms' }),
    henchman('Bowman', 'any', 20, '4 3 3 3 3 1 3 1 6', { equipment: 'bowman' }),
  ]),
];
