import type { Skill, SkillList } from '../../../model/lists.ts';
import { idOf } from './ids.ts';

export const skill = (name: string, details: Partial<Skill> = {}): Skill => ({ id: idOf(name), name, ...details });

export const list = (id: string, name: string, ...skills: (string | Skill)[]): SkillList => ({
  id,
  name,
  skills: skills.map((entry) => (typeof entry === 'string' ? skill(entry) : entry)),
});

/** In the order of their D6, each with its difficulty. */
export function spells(
  id: string,
  name: string,
  tag: string,
  difficulties: Record<string, number | 'auto'>,
): SkillList {
  const skills = Object.entries(difficulties).map(([name, difficulty]) =>
    skill(name, difficulty === 'auto' ? {} : { difficulty }),
  );
  return { id, name, spells: true, tags: ['caster', tag], skills };
}

const SLAYERS = { only: ['hired-dwarf-troll-slayer', 'dwarfs-troll-slayer'] };

// prettier-ignore
export const skillLists: SkillList[] = [
  list('combat', 'Combat', 'Strike to Injure', 'Combat Master',
    skill('Weapons Training', { opens: ['close-combat'] }),
    'Web of Steel', 'Expert Swordsman', 'Step Aside'),
  list('shooting', 'Shooting', 'Quick Shot', 'Pistolier', 'Eagle Eyes',
    skill('Weapons Expert', { opens: ['missile'] }),
    'Nimble', 'Trick Shooter', 'Hunter', 'Knife-Fighter'),
  list('academic', 'Academic',
    skill('Battle Tongue', { only: ['leader'], except: ['undead'] }),
    skill('Sorcery', { only: ['caster'], except: ['sigmarite'] }),
    'Streetwise',
    'Haggle',
    skill('Arcane Lore', { except: ['witch-hunters', 'sisters'] }),
    'Wyrdstone Hunter',
    skill('Warrior Wizard', { only: ['caster'] })),
  list('strength', 'Strength', 'Mighty Blow', 'Pit Fighter', 'Resilient', 'Fearsome', 'Strongman', 'Unstoppable Charge'),
  list('speed', 'Speed', 'Leap', 'Sprint', 'Acrobat', 'Lightning Reflexes', 'Jump Up', 'Dodge', 'Scale Sheer Surfaces'),
  list('sisters-skills', 'Sisters of Sigmar', 'Sign of Sigmar', 'Protection of Sigmar',
    skill('Utter Determination', { only: ['sigmarite-matriarch'] }), 'Righteous Fury', 'Absolute Faith'),
  list('skaven-skills', 'Skaven', 'Black Hunger', 'Tail Fighting', 'Wall Runner', 'Infiltration', 'Art of Silent Death'),
  list('elf-skills', 'Elf Ranger', 'Fey', 'Luck'),
  list('slayer-skills', 'Troll Slayer',
    ...['Ferocious Charge', 'Monster Slayer', 'Berserker'].map((name) => skill(name, SLAYERS))),

  spells('prayers', 'Prayers of Sigmar', 'priest', {
    'The Hammer of Sigmar': 7, 'Hearts of Steel': 8, Soulfire: 9,
    'Shield of Faith': 6, 'Healing Hand': 5, 'Armour of Righteousness': 9 }),
  spells('rituals', 'Chaos Rituals', 'wizard', {
    'Vision of Torment': 10, 'Eye of God': 7, 'Dark Blood': 8,
    'Lure of Chaos': 9, 'Wings of Darkness': 7, 'Word of Pain': 7 }),
  spells('necromancy', 'Necromancy', 'wizard', {
    Lifestealer: 10, 'Re-animation': 5, 'Death Vision': 6,
    'Spell of Doom': 9, 'Call of Vanhel': 6, 'Spell of Awakening': 'auto' }),
  spells('horned-rat', 'Magic of the Horned Rat', 'wizard', {
    Warpfire: 8, 'Children of the Horned Rat': 'auto', Gnawdoom: 7,
    'Black Fury': 8, 'Eye of the Warp': 8, 'Sorcerer’s Curse': 6 }),
  spells('lesser-magic', 'Lesser Magic', 'wizard', {
    'Fires of U’Zhul': 7, 'Flight of Zimmeran': 7, 'Dread of Aramar': 7,
    'Silver Arrows of Arha': 7, 'Luck of Shemtek': 6, 'Sword of Rezhebel': 8 }),
];
