import type { Lists } from '../../../model/lists.ts';
import type { RuleSet } from '../../../model/rule-set.ts';
import { equipmentLists } from './equipment.ts';
import { hiredSwordTypes } from './hired-swords.ts';
import { items } from './items.ts';
import { skillLists } from './skills.ts';
import { warbands } from './warbands.ts';

export const coreLists: Lists & Pick<RuleSet, 'experience'> = {
  experience: 'xp',
  factions: warbands.map(({ faction }) => faction),
  types: [...warbands.flatMap(({ types }) => types), ...hiredSwordTypes],
  items,
  equipmentLists,
  skillLists,
};
