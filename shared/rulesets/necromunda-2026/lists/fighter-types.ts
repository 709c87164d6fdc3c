import type { Faction, ListedType } from '../../../model/lists.ts';
import { idOf } from '../../mordheim/lists/ids.ts';
import { SETS } from './skills.ts';

interface Extras extends Pick<ListedType, 'tags' | 'kit' | 'text'> {
  /** One that comes free. */
  skill?: string;
  /** Equipment lists besides the House's. */
  lists?: string[];
  /** Cawdor's Redemptionists have a list of their own in place of the House's. */
  path?: 'Pious' | 'Redemptionist';
}

/** The skill sets are Primary / Secondary. */
type Line = [name: string, cost: number, xp: number, profile: string, sets: string, extras?: Extras];

const COLUMNS = 'M WS BS S T W I A Sv Ld Cl Wil Int'.split(' ');

// prettier-ignore
const HOUSES: Record<string, Line[]> = {
  Cawdor: [
    ['Word-Keeper', 115, 61, '5 3 3 3 3 3 3 2 5 8 8 8 7', 'Br Sa / Co Sh', { path: 'Pious' }],
    ['Firebrand', 95, 37, '5 3 3 3 3 2 3 2 5 7 7 6 7', 'Br Co / Sa', { path: 'Pious' }],
    ['Brethren', 40, 13, '5 4 4 3 3 1 3 1 6 6 6 6 6', 'Co / Ag Br', { path: 'Pious' }],
    ['Way-Brethren', 65, 4, '6 5 5 3 3 1 4 1 6 5 6 6 5', 'Ag / Co', { skill: 'Dodge', kit: ['ridge-walker'], path: 'Pious' }],
    ['Bonepicker', 20, 1, '6 5 5 3 3 1 4 1 6 5 5 5 5', 'Co / Ag', { path: 'Pious' }],
    ['Redemptionist Priest', 130, 61, '5 3 3 3 3 3 3 3 5 8 7 9 7', 'Co Sa / Br Cu', { path: 'Redemptionist' }],
    ['Redemptionist Deacon', 130, 37, '5 3 3 3 3 2 3 2 5 7 7 8 6', 'Co Sh / Sa', { path: 'Redemptionist' }],
    ['Redemptionist Brethren', 40, 13, '5 4 4 3 3 1 3 1 6 6 7 7 5', 'Co / Cu Sh', { path: 'Redemptionist' }],
    ['Redemptionist Zealot', 35, 1, '6 5 5 3 3 1 4 2 6 5 6 5 5', 'Ag / Co', { path: 'Redemptionist' }],
  ],
  Delaque: [
    ['Master of Shadow', 140, 61, '5 3 3 3 3 3 4 3 5 8 8 9 8', 'Cu Sa / Ag Sh'],
    ['Phantom', 100, 37, '5 3 3 3 3 2 4 2 5 7 7 8 7', 'Cu Sa / Ag'],
    ['Nacht-Ghul', 120, 49, '6 3 4 4 3 2 5 3 5 6 8 8 7', 'Ag Co / Cu', { tags: ['loner'], lists: ['Nacht-Ghul'] }],
    ['Ghost', 45, 13, '5 4 4 3 3 1 4 1 6 6 6 7 6', 'Cu / Ag Sa'],
    ['Psy-Gheist', 30, 4, '6 5 5 3 3 1 4 1 6 5 6 7 5', 'Cu / Ag', { text: 'Comes with a Wyrd power, which is added by hand.', lists: ['Psy-Gheist'] }],
    ['Shadow', 25, 1, '6 5 5 3 3 1 4 1 6 5 5 6 5', 'Cu / Ag'],
  ],
  Escher: [
    ['Gang Queen', 135, 61, '5 3 3 3 3 3 5 3 5 8 8 7 7', 'Ag Sa / Co Sh'],
    ['Matriarch', 100, 37, '5 3 3 3 3 2 5 2 5 7 7 6 7', 'Ag Co / Sa'],
    ['Death-Maiden', 130, 49, '6 3 3 3 4 2 5 3 5 6 8 7 7', 'Ag Co / Br', { tags: ['loner'], lists: ['Death-Maiden'] }],
    ['Sister', 40, 13, '5 4 4 3 3 1 4 1 6 6 6 6 6', 'Ag / Co Sh'],
    ['Wyld Runner', 30, 4, '6 5 5 3 3 1 4 1 6 5 6 5 5', 'Ag / Cu', { skill: 'Clamber', lists: ['Wyld Runner'] }],
    ['Little Sister', 25, 1, '6 5 5 3 3 1 4 1 6 5 6 5 5', 'Ag / Co'],
  ],
  Goliath: [
    ['Forge Tyrant', 140, 61, '4 3 3 3 4 3 4 3 5 8 8 7 8', 'Br Sa / Co Sh'],
    ['Forge Boss', 100, 37, '4 3 3 3 4 2 3 2 5 7 8 6 6', 'Br Co / Sa'],
    ['Stimmer', 120, 49, '4 3 4 4 4 2 4 3 5 6 8 7 6', 'Br Co / Sh', { tags: ['loner'], lists: ['Stimmer'] }],
    ['Bruiser', 45, 13, '4 4 4 3 4 1 3 1 6 6 7 5 6', 'Br / Co Sh'],
    ['Forge-Born', 35, 4, '5 5 5 3 4 1 3 1 6 5 6 5 5', 'Br / Ag', { skill: 'Iron Jaw', lists: ['Forge-Born'] }],
    ['Bully', 25, 1, '4 5 5 3 4 1 3 1 6 5 6 5 5', 'Br / Co'],
  ],
  Orlock: [
    ['Road Captain', 115, 61, '5 3 3 3 3 3 3 2 5 8 8 8 7', 'Sa Sh / Br Co'],
    ['Road Sergeant', 100, 37, '5 3 3 3 3 2 3 2 5 7 7 7 7', 'Br Sh / Sa'],
    ['Arms Master', 110, 49, '5 3 4 3 4 2 3 2 5 8 7 6 7', 'Br Co / Sa', { lists: ['Arms Master'] }],
    ['Gunner', 40, 13, '5 4 4 3 3 1 3 1 6 6 6 6 6', 'Br / Co Sh'],
    ['Wrecker', 65, 4, '6 5 5 3 3 1 4 1 6 5 5 5 5', 'Ag / Br', { skill: 'Nerves of Steel', kit: ['jump-booster'] }],
    ['Greenhorn', 20, 1, '6 5 5 3 3 1 4 1 6 5 5 5 5', 'Br / Co'],
  ],
  'Van Saar': [
    ['Prime', 115, 61, '4 3 3 3 3 3 3 2 5 8 8 7 9', 'Sa Sh / Co Cu'],
    ['Augmek', 95, 37, '4 3 3 3 3 2 3 2 5 7 7 6 8', 'Sa Sh / Cu'],
    ['Archeotek', 85, 49, '4 4 3 3 3 2 2 1 4 7 8 6 8', 'Co Sh / Sa', { tags: ['loner'], lists: ['Archeotek'] }],
    ['Tek', 30, 13, '4 4 4 3 3 1 2 1 6 6 6 5 7', 'Sh / Cu Sa', { lists: ['Van Saar Specialists'] }],
    ['Neotek', 65, 4, '5 5 5 3 3 1 3 1 6 5 6 4 6', 'Sh / Ag', { skill: 'Gunfighter', kit: ['grav-cutter'], lists: ['Van Saar Specialists'] }],
    ['Subtek', 20, 1, '5 5 5 3 3 1 3 1 6 5 5 4 6', 'Sh / Cu', { lists: ['Van Saar Specialists'] }],
  ],
};

const ROLES: Record<number, string> = { 61: 'leader', 49: 'champion', 37: 'champion', 13: 'ganger' };

const setsIn = (initials = ''): string[] => initials.split(' ').flatMap((set) => SETS[set]?.id ?? []);

function typeOf(house: string, [name, cost, experience, profile, sets, extras = {}]: Line): ListedType {
  const { skill, lists = [], path, ...rest } = extras;
  const [primary, secondary] = sets.split(' / ');
  return {
    id: idOf(`${house} ${name}`),
    name,
    factions: [idOf(house)],
    role: ROLES[experience] ?? 'prospect',
    cost,
    experience,
    stats: Object.fromEntries(profile.split(' ').map((value, column) => [COLUMNS[column], Number(value)])),
    equipment: [path === 'Redemptionist' ? path : house, ...lists].map(idOf),
    skills: setsIn(primary),
    secondarySkills: setsIn(secondary),
    ...(path && { tags: [idOf(path)] }),
    ...(skill && { text: `Comes with ${skill}.` }),
    ...rest,
  };
}

const houses = Object.entries(HOUSES);

export const factions: Faction[] = houses.map(([name]) => ({ id: idOf(name), name, fields: { house: name } }));

export const types: ListedType[] = houses.flatMap(([house, lines]) => lines.map((line) => typeOf(house, line)));

export const FREE_SKILLS = houses.flatMap(([house, lines]) =>
  lines.flatMap(([name, , , , , { skill } = {}]) => (skill ? [[idOf(`${house} ${name}`), idOf(skill)] as const] : [])),
);
