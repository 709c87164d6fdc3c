import { expect, test } from 'vitest';
import { aftermath, buy, muster } from '../../../../scripts/play/list-moves.ts';
import { battle } from '../../../../scripts/play/moves.ts';
import { valueHash } from '../../../../shared/base/hash.ts';
import { migratedCampaign, migratedEntry } from '../../../../shared/journal/migration/index.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { marketOf } from '../../../../shared/model/listed.ts';
import { clashes, withEdits } from '../../../../shared/model/rule-edits.ts';
import { baseOf } from '../../../../shared/rulesets/revisions.ts';
import { opened } from '../../support/format-1.ts';
import { sample } from '../../support/format-2.ts';
import { Game } from '../../support/game.ts';
import { rulesOf } from '../../support/laptops.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const shop = {
  counters: [{ id: 'gold', label: 'Gold', on: 'force', start: 100 }],
  factions: [{ id: 'guild', name: 'Guild' }],
  types: [{ id: 'hand', name: 'Hand', role: 'fighter', cost: 0, stats: {}, equipment: ['house'] }],
  items: [{ id: 'axe', name: 'Axe', cost: 20 }],
  equipmentLists: [{ id: 'house', name: 'House', items: [{ item: 'axe', cost: 5 }] }],
  markets: [{ id: 'shop', name: 'Shop', counter: 'gold', resale: 50, kinds: [] }],
};

test.each([
  { format: 2, price: 20 },
  { format: 3, price: 5 },
])(
  'with no stalls in format $format, a veteran pays $price for an axe of 20 that the list has at 5',
  ({ format, price }) => {
    const game = Game.of(soundRules(tinyRules({ ...shop, format })), muster('Band', 'Pat', 'Guild', [['Hand', 'Axe']]));
    game.play(battle({ draw: ['Band', 'Visitors'] })).play(aftermath('Band', buy('Hand', 'Axe')));
    expect(game.count('Band', 'gold')).toBe(95 - price);
  },
);

test('an older campaign states its customs, and its market still counts as the game’s own', async () => {
  const rules = rulesOf(await opened(await sample('mordheim.muster')));
  const market = marketOf(rules)!;
  expect(market).toMatchObject({ stalls: [{ when: 'force.isUntried()' }, { from: 'items' }], haggle: { least: 1 } });
  expect(rules.spellEasing).toBe(1);
  expect(baseOf(rules).hashes[`markets/${market.id}`]).toBe(valueHash(market));
});

test('so does an older update that brought a market and spells', () => {
  const [now] = shop.markets;
  const ruleEdits = [
    { section: 'markets', id: 'shop', was: 0, now },
    { section: 'skillLists', id: 'magic', now: { id: 'magic', name: 'Magic', spells: true, skills: [] } },
    { section: 'basedOn', now: { revision: 3, hashes: { 'markets/shop': valueHash(now) } } },
  ];
  const { content } = migratedEntry(
    { content: { parts: [{ changes: [{ kind: 'campaign', ruleEdits }] }] } },
    2,
  ) as never;
  const rules = withEdits(tinyRules() as never, content.parts[0].changes[0].ruleEdits);
  expect(rules).toMatchObject({ spellEasing: 1, markets: [{ stalls: [{ from: 'lists' }, { from: 'items' }] }] });
  expect(baseOf(rules).hashes['markets/shop']).toBe(valueHash(marketOf(rules)));
});

test.each([
  { section: 'markets', id: 'shop', version: (resale) => ({ ...shop.markets[0], resale }) },
  { section: 'words', id: undefined, version: (n) => ({ force: `Band ${n}`, kills: 'Foes slain' }) },
])(
  'an older edit to the $section clashes with a rival’s, and not with one that it followed',
  ({ section, id, version }) => {
    const edit = (from, to) => {
      const ruleEdits = [{ section, id, was: valueHash(version(from)), now: version(to) }];
      return { content: { parts: [{ changes: [{ kind: 'campaign', ruleEdits }] }] } };
    };
    const { rules, journal } = migratedCampaign({
      format: 2,
      rules: { format: 2, [section]: id ? [version(50)] : version(50) },
      journal: [edit(50, 60), edit(50, 70), edit(60, 80)],
    }) as never;
    const [first, rival, later] = journal.map(({ content }) => content.parts[0].changes[0].ruleEdits[0]);
    const edited = withEdits(rules, [first]);
    expect([clashes(rules, first), clashes(edited, rival), clashes(edited, later)]).toEqual([false, true, false]);
  },
);
