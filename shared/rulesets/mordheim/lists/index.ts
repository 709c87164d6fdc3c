import type { Lists } from '../../../model/lists.ts';
import type { RuleSet } from '../../../model/rule-set.ts';
import { explainedItem, explainedList, explainedType } from './reminders.ts';
import { equipmentLists } from './equipment.ts';
import { hiredSwordTypes } from './hired-swords.ts';
import { items } from './items.ts';
import { heirloomItems, moreEquipmentLists } from './more-equipment.ts';
import { moreSkillLists } from './more-skills.ts';
import { moreWarbands } from './more-warbands.ts';
import { skillLists } from './skills.ts';
import { warbands } from './warbands.ts';

const all = [...warbands, ...moreWarbands];

export const coreLists: Lists & Pick<RuleSet, 'experience' | 'spellEasing'> = {
  experience: 'xp',
  spellEasing: 1,
  factions: all.map(({ faction }) => faction),
  types: [...all.flatMap(({ types }) => types), ...hiredSwordTypes].map(explainedType),
  items: [...items, ...heirloomItems].map(explainedItem),
  equipmentLists: [...equipmentLists, ...moreEquipmentLists],
  skillLists: [...skillLists, ...moreSkillLists].map(explainedList),
};
