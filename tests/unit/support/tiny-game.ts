import { soundRules } from '../../../shared/journal/rules-file.ts';
import { mustered } from './armies.ts';

/** The least that a rule set can be, with these sections in place of its own. */
export const tinyRules = (sections = {}) => ({
  format: 1,
  id: 'tiny',
  name: 'Tiny',
  period: 'Round',
  stats: ['Might', 'Wits'].map((id) => ({ id, label: id, min: 0, max: 9 })),
  roles: [{ id: 'fighter', label: 'Fighter' }],
  counters: [{ id: 'scars', label: 'Scars', on: 'character' }],
  fates: [{ id: 'dead', label: 'Dead' }],
  tables: [],
  procedures: [],
  ...sections,
});

/** Rules in which every casualty follows these steps. */
export const casualtyRules = (steps, { procedures = [], ...sections } = {}) =>
  tinyRules({ ...sections, procedures: [{ id: 'casualty', on: 'casualty', steps }, ...procedures] });

/** A game under those rules, which must pass the checker. Everyone has Might 3, Wits 4, a sword and a rope. */
export const tinyGame = (steps, sections?) =>
  mustered(soundRules(casualtyRules(steps, sections)), { stats: '3 4', items: 'Sword, Rope' })();

export const row = (from, to, ...steps) => ({ from, to, title: `Row ${from}`, steps });
export const scar = (by) => ({ do: 'count', counter: 'scars', by });
