import type { SkillList } from '../../../model/lists.ts';
import { idOf } from '../../mordheim/lists/ids.ts';

function set(name: string, skills: string): SkillList {
  return { id: idOf(name), name, skills: skills.split(', ').map((name) => ({ id: idOf(name), name })) };
}

/** By the initials that the fighter types use. Each is in the order of its D6. */
export const SETS: Record<string, SkillList> = {
  Ag: set('Agility', 'Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint'),
  Br: set('Brawn', 'Bull Charge, Bulging Biceps, Fearsome, Iron Jaw, Nerves of Steel, Unstoppable'),
  Co: set('Combat', 'Berserker, Combat Master, Headbutt, Heavy Blows, Rain of Blows, Two-weapon Fighter'),
  Cu: set('Cunning', 'Backstab, Counter-attack, Cut-throat, Infiltrate, Lie Low, Overwatch'),
  Sa: set('Savant', 'Connected, Fast Reload, Iron Will, Medicate, Mentor, Munitioneer'),
  Sh: set('Shooting', 'Fast Shot, Gunfighter, Hip-shooting, Marksman, Precision Shot, Sharpshooter'),
};

const sets = [...Object.values(SETS), set('Inherent', 'Hit & Run, Inspiring, Juggernaut')];

export const ANY_SET = sets.map(({ id }) => id);

export const SPECIALISATIONS = Object.entries({
  Heavy: 'Bulging Biceps',
  Gunner: 'Hip-shooting',
  Gunslinger: 'Gunfighter',
  Scout: 'Clamber',
  Sniper: 'Precision Shot',
  Brawler: 'Berserker',
  Medic: 'Medicate',
  Tech: 'Munitioneer',
}).map(([name, skill]) => ({ id: `specialist-${idOf(name)}`, name, skill: idOf(skill) }));

export const skillLists: SkillList[] = [
  ...sets,
  { id: 'specialisations', name: 'Specialisations', skills: SPECIALISATIONS.map(({ id, name }) => ({ id, name })) },
];
