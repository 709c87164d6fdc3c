import type { Faction, ListedType } from '../../../model/lists.ts';
import { henchman, hero, leader, warrior, type Details } from './warriors.ts';

export interface Warband {
  faction: Faction;
  types: ListedType[];
}

export function warband(id: string, name: string, details: Partial<Faction>, types: ListedType[]): Warband {
  return {
    faction: { id, name, funds: 500, min: 3, max: 15, fields: { warbandType: name }, ...details },
    types: types.map((type) => ({ ...type, factions: [id] })),
  };
}

const MINDLESS: Details = { fields: { learns: false } };

interface City extends Partial<Faction> {
  champion: string;
  youngblood: string;
  /** Of the Captain and the Champions. */
  strength?: number;
  /** The Marksmen's Ballistic Skill. */
  aim?: number;
}

// prettier-ignore
function mercenaries(name: string, { champion, youngblood, strength = 3, aim = 3, ...details }: City): Warband {
  const id = name.toLowerCase();
  const equipment = 'mercenary';
  const warbandType = `${name} Mercenaries`;
  const types = [
    leader('Mercenary Captain', 60, `4 4 4 ${strength} 3 1 4 1 8`, { equipment, skills: 'C Sh A St Sp', aliases: ['Captain'] }),
    hero('Champion', 2, 35, 8, `4 4 3 ${strength} 3 1 3 1 7`, { equipment, skills: champion }),
    hero('Youngblood', 2, 15, 0, '4 2 2 3 3 1 3 1 6', { equipment, skills: youngblood }),
    henchman('Warrior', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment }),
    henchman('Marksman', 7, 25, `4 3 ${aim} 3 3 1 3 1 7`, { equipment: 'marksman' }),
    henchman('Swordsman', 5, 35, '4 4 3 3 3 1 3 1 7', { equipment }),
  ];
  const faction = { tags: ['mercenaries'], aliases: [warbandType, `${name}ers`], fields: { warbandType }, ...details };
  return warband(id, name, faction, types.map((type) => ({ ...type, id: `${id}-${type.id}` })));
}

const SISTER = { equipment: 'sister', tags: ['sigmarite'] };
const HEROINE = { ...SISTER, equipment: 'sister sister-hero' };
const SKAVEN = { race: 'Skaven', equipment: 'skaven' };
const SKAVEN_HERO = { ...SKAVEN, equipment: 'skaven-hero' };

// A row is a name, how many, the cost, a hero's experience, and M WS BS S T W I A Ld.
// prettier-ignore
export const warbands: Warband[] = [
  mercenaries('Reikland', { champion: 'C Sh St', youngblood: 'C Sh Sp', aim: 4, text: 'Mercenaries whose Marksmen have BS 4.' }),
  mercenaries('Middenheim', { champion: 'C St Sp', youngblood: 'C St Sp', strength: 4, text: 'Mercenaries whose Captain and Champions have S 4.' }),
  mercenaries('Marienburg', { champion: 'C Sh Sp', youngblood: 'C Sh Sp', funds: 600, text: 'Richer mercenaries, with +1 to searches for rare items.' }),
  warband('possessed', 'Cult of the Possessed', { aliases: ['Possessed', 'The Possessed'], text: 'Mutations, and a Magister’s rituals.' }, [
    leader('Magister', 70, '4 4 4 3 3 1 3 1 8', { equipment: 'cult', skills: 'C A Sp rituals' }),
    hero('Possessed', 2, 90, 8, '5 4 0 4 4 2 4 2 7', { id: 'the-possessed', aliases: ['The Possessed'], race: 'Possessed', equipment: 'mutations', kit: [], skills: 'C St Sp' }),
    hero('Mutant', 2, 25, 0, '4 3 3 3 3 1 3 1 7', { equipment: 'mutations cult', skills: 'C Sp' }),
    henchman('Brethren', 'any', 25, '4 3 3 3 3 1 3 1 7', { equipment: 'cult' }),
    henchman('Darksoul', 5, 35, '4 2 2 4 3 1 3 1 6', { equipment: 'darksoul' }),
    henchman('Beastman', 3, 45, '4 4 3 3 4 2 3 1 7', { race: 'Beastman', equipment: 'darksoul' }),
  ]),
  warband('witch-hunters', 'Witch Hunters', { max: 12, text: 'Zealots, Flagellants and hounds, with a priest.' }, [
    leader('Witch Hunter Captain', 60, '4 4 4 3 3 1 4 1 8', { equipment: 'witch-hunter', skills: 'C Sh A St Sp', aliases: ['Captain'] }),
    hero('Warrior-Priest', 1, 40, 12, '4 3 3 3 3 1 3 1 8', { equipment: 'witch-hunter', skills: 'C A St prayers', tags: ['sigmarite'] }),
    hero('Witch Hunter', 3, 25, 8, '4 3 3 3 3 1 3 1 7', { equipment: 'witch-hunter', skills: 'C Sh A Sp' }),
    henchman('Zealot', 'any', 20, '4 2 2 3 3 1 3 1 7', { equipment: 'zealot' }),
    henchman('Flagellant', 5, 40, '4 3 3 4 4 1 3 1 10', { equipment: 'flagellant', kit: [] }),
    henchman('Warhound', 5, 15, '6 4 0 4 3 1 4 1 5', MINDLESS),
  ]),
  warband('sisters', 'Sisters of Sigmar', { aliases: ['Sisters'], text: 'Prayers, warhammers and an Augur who explores well.' }, [
    leader('Sigmarite Matriarch', 70, '4 4 4 3 3 1 4 1 8', { ...HEROINE, skills: 'C A St Sp sisters-skills prayers', aliases: ['Matriarch'] }),
    hero('Sister Superior', 3, 35, 8, '4 4 3 3 3 1 3 1 7', { ...HEROINE, skills: 'C A St Sp sisters-skills' }),
    hero('Augur', 1, 25, 0, '4 2 2 3 3 1 3 1 7', { ...HEROINE, skills: 'A Sp sisters-skills' }),
    henchman('Sigmarite Sister', 'any', 25, '4 3 3 3 3 1 3 1 7', { ...SISTER, aliases: ['Sister'] }),
    henchman('Novice', 10, 15, '4 2 2 3 3 1 3 1 6', SISTER),
  ]),
  warband('undead', 'Undead', { aliases: ['The Undead'], text: 'A Vampire, and servants living and dead.' }, [
    leader('Vampire', 110, '6 4 4 4 4 2 5 2 8', { race: 'Vampire', equipment: 'undead', skills: 'C A St Sp' }),
    hero('Necromancer', 1, 35, 8, '4 3 3 3 3 1 3 1 7', { equipment: 'undead', skills: 'A Sp necromancy' }),
    hero('Dreg', 3, 20, 0, '4 2 2 3 3 1 3 1 7', { equipment: 'undead', skills: 'C St' }),
    henchman('Zombie', 'any', 15, '4 2 0 3 3 1 1 1 5', MINDLESS),
    henchman('Ghoul', 'any', 40, '4 2 2 3 4 1 3 2 5', { race: 'Ghoul' }),
    henchman('Dire Wolf', 5, 50, '9 3 0 4 3 1 2 1 4', MINDLESS),
  ]),
  warband('skaven', 'Skaven', { max: 20, aliases: ['Clan Eshin', 'Skaven of Clan Eshin'], text: 'Quick, cheap and many.' }, [
    leader('Assassin Adept', 60, '6 4 4 4 3 1 5 1 7', { ...SKAVEN_HERO, skills: 'C Sh A St Sp skaven-skills' }),
    hero('Eshin Sorcerer', 1, 45, 8, '5 3 3 3 3 1 4 1 6', { ...SKAVEN_HERO, skills: 'A Sp skaven-skills horned-rat' }),
    hero('Black Skaven', 2, 40, 8, '6 4 3 4 3 1 5 1 6', { ...SKAVEN_HERO, skills: 'C Sh St Sp skaven-skills' }),
    hero('Night Runner', 2, 20, 0, '6 2 3 3 3 1 4 1 4', { ...SKAVEN, skills: 'C Sh skaven-skills' }),
    henchman('Verminkin', 'any', 20, '5 3 3 3 3 1 4 1 5', SKAVEN),
    // Its groups can be of any size.
    warrior('henchman', 'Giant Rat', 15, '6 2 0 3 3 1 4 1 4', { ...MINDLESS, plural: 'Giant Rats' }),
    henchman('Rat Ogre', 1, 210, '6 3 3 5 5 3 4 3 4', { fields: { learns: false, large: true } }),
  ]),
];
