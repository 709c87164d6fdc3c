import type { RuleSet } from '../model/rule-set.ts';

/** The least that a campaign needs. The editor adds the rest as the club's tables call for it. */
export const blankRules: RuleSet = {
  format: 3,
  id: 'house-rules',
  name: 'House rules',
  text: 'Start from blank, and paste in your own tables.',
  period: 'Phase',
  stats: [],
  roles: [{ id: 'character', label: 'Character' }],
  fates: [
    { id: 'dead', label: 'Dead' },
    { id: 'retired', label: 'Retired' },
  ],
  tables: [],
  procedures: [],
};
