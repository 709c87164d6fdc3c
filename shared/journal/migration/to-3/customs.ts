import type { Json } from '../../../base/json.ts';
import { objectsIn, within, writtenBy, type Upgrade } from '../upgrade.ts';
import { rewriting } from './rewriting.ts';

// In earlier formats every game with lists followed the same customs, which its rules must now state.

const STALLS = [
  { id: 'lists', name: 'Lists', from: 'lists', when: 'force.isUntried()' },
  { id: 'items', name: 'Items', from: 'items' },
];

const stated = (market: Json): Json => ({
  stalls: STALLS,
  ...within(market, 'haggle', (haggle) => ({ least: 1, ...haggle })),
});

const hasSpells = (skillLists: unknown): boolean => objectsIn(skillLists).some(({ spells }) => spells);

const spellEasing: Upgrade = {
  rules: (rules) => ({ ...(hasSpells(rules['skillLists']) && { spellEasing: 1 }), ...rules }),
  ruleEdits: (edits) =>
    hasSpells(writtenBy(edits, 'skillLists')) ? [...edits, { section: 'spellEasing', now: 1 }] : edits,
};

export const customs: Upgrade[] = [rewriting('markets', stated), spellEasing];
