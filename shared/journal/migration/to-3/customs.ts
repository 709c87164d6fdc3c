import { valueHash } from '../../../base/hash.ts';
import { isObject, objectsIn, within, type Json, type Upgrade } from '../upgrade.ts';

// In earlier formats every game with lists followed the same customs, which its rules must now state.

const STALLS = [
  { id: 'lists', name: 'Lists', from: 'lists', when: 'force.isUntried()' },
  { id: 'items', name: 'Items', from: 'items' },
];

export const stated = (market: Json): Json => ({
  stalls: STALLS,
  ...within(market, 'haggle', (haggle) => ({ least: 1, ...haggle })),
});

const hasSpells = (skillLists: unknown): boolean => objectsIn(skillLists).some(({ spells }) => spells);

/** A market that was the game's own stays so, or the next update would take it for the club's. */
function rebased(basedOn: Json, markets: Json[]): Json {
  const hashes = new Map(markets.map((market) => [valueHash(market), valueHash(stated(market))]));
  const mended = ([address, hash]: [string, unknown]): [string, unknown] => [
    address,
    (address.startsWith('markets/') && hashes.get(Number(hash))) || hash,
  ];
  return within(basedOn, 'hashes', (all) => Object.fromEntries(Object.entries(all).map(mended)));
}

function withEditsUpgraded(holder: Json): Json {
  const edits = holder['ruleEdits'];
  if (!Array.isArray(edits) || !edits.every(isObject)) return holder;
  const written = (wanted: string): Json[] =>
    edits.flatMap(({ section, now }) => (section === wanted ? objectsIn(now) : []));
  const ruleEdits = edits.map((edit) => {
    if (edit['section'] === 'markets') return within(edit, 'now', stated);
    return edit['section'] === 'basedOn' ? within(edit, 'now', (old) => rebased(old, written('markets'))) : edit;
  });
  const spells = hasSpells(written('skillLists')) ? [{ section: 'spellEasing', now: 1 }] : [];
  return { ...holder, ruleEdits: [...ruleEdits, ...spells] };
}

export const customs: Upgrade = {
  rules(rules) {
    const based = within(rules, 'basedOn', (basedOn) => rebased(basedOn, objectsIn(rules['markets'])));
    return { ...(hasSpells(rules['skillLists']) && { spellEasing: 1 }), ...within(based, 'markets', stated) };
  },
  change: withEditsUpgraded,
  deed: withEditsUpgraded,
};
