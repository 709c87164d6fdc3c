import type { SkillList } from '../../../model/lists.ts';
import { list, skill, spells } from './skills.ts';

/** Ruling V18. */
const LEADER = { only: ['leader'] };
const VIRTUES = ['Purity', 'Valour', 'Discipline', 'Noble Disdain', 'the Impetuous'];

// prettier-ignore
export const moreSkillLists: SkillList[] = [
  list('ostlander-skills', 'Ostlanders', 'Bull Rush', 'Foul Odour', 'Taunt', 'Animal Friendship', skill('Blood Oath', LEADER)),
  list('dwarf-skills', 'Dwarfs', 'Master of Blades', 'Extra Tough', 'Resource Hunter', 'True Grit', 'Thick Skull'),
  list('orc-skills', 'Orcs', '’Ard ’Ead', 'Waaagh!', '’Ere We Go!', skill('Da Cunnin’ Plan', LEADER), 'Well ’Ard', '’Eadbasher'),
  // The cult has a type called Mutant.
  list('beastmen-skills', 'Beastmen', 'Shaggy Hide', skill('Mutant', { id: 'mutant-skill' }), 'Fearless', 'Horned One',
    skill('Bellowing Roar', LEADER), 'Manhater'),
  list('virtues', 'Knightly virtues', ...VIRTUES.map((virtue) => skill(`Virtue of ${virtue}`, { only: ['knight'] }))),

  spells('taal', 'Prayers of Taal', 'priest', {
    'Stag’s Leap': 7, 'Blessed Ale': 5, 'Bear’s Paw': 7, Earthshudder: 9, Tanglefoot: 8, 'Summon Squirrels': 7 }),
  spells('waaagh-magic', 'Waaagh! Magic', 'wizard', {
    'Led’z Go': 9, 'Oi! Gerroff!': 7, 'Zzap!': 9, 'Fooled Ya!': 6, Clubba: 7, 'Fire of Gork': 8 }),
  spells('nurgle-rituals', 'Nurgle Rituals', 'wizard', {
    'Daemonic Vigour': 8, Buboes: 7, 'Stench of Nurgle': 8, Pestilence: 10, 'Scabrous Hide': 8, 'Nurgle’s Rot': 9 }),
];
