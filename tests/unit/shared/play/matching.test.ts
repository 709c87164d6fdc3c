import { expect, test } from 'vitest';
import { match, sell } from '../../../../scripts/play/list-moves.ts';
import { byHand, deed, force, recruit, rollOn } from '../../../../scripts/play/moves.ts';
import { listsOf } from '../../../../shared/editing/lists/adding.ts';
import { likelyMatches, sureMatch } from '../../../../shared/model/matching.ts';
import { hasUnmatched } from '../../../../shared/play/unmatched.ts';
import { HUMAN } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';
import { rules } from '../../support/warbands.ts';

/** A warband that was typed in before its campaign had lists. */
const typed = (warbandType) =>
  Game.of(
    { ...rules, ...listsOf({}) },
    force('Band', 'Pat', { fields: { warbandType } }),
    recruit('Band', 'Chief', {
      type: 'captain',
      stats: HUMAN,
      cost: '55',
      items: 'Dagger, Dagger, Swrod, Longbow, Lute',
    }),
    recruit('Band', 'Bowmen', { role: 'henchman', type: 'Marksmen', stats: HUMAN }),
    recruit('Band', 'Odd', { type: 'Young blade', stats: HUMAN, items: 'Runic axe' }),
    byHand('Chief', 'addMark', 'Skill', { Detail: 'step aside' }),
  ).play(deed({ kind: 'campaign', rules: listsOf(rules) }));

test.each([
  ['rope and hooks', 'Rope & hook'],
  ['LONGBOW', 'Long bow'],
  ["Bugman's Ale", 'Bugman’s ale'],
  ['Hunting rifle', 'Hochland long rifle'],
  ['Throwing knives', 'Throwing stars'],
  ['Runic axe', undefined],
  ['???', undefined],
])('“%s” is surely %s', (name, item) => expect(sureMatch(rules.items, name)?.name).toBe(item));

test('a name that two entries share is not sure, and a misspelt one is only likely', () => {
  expect(sureMatch(rules.types, 'Champion')).toBeUndefined();
  expect([sureMatch(rules.items, 'Hallberd'), likelyMatches(rules.items, 'Hallberd')[0].name]).toEqual([
    undefined,
    'Halberd',
  ]);
});

test('sure names are matched, doubtful ones are asked about, and nothing else changes', () => {
  const game = typed('Reiklanders');
  const { stats, cost } = game.get('Chief');
  expect([game.asks(match('Band')).label, game.offers(match('Band'))[0]]).toEqual([
    'Which type is “Young blade”?',
    'Youngblood',
  ]);
  game.play(match('Band', 'Youngblood', 'None of these'));
  expect(['Band', 'Chief', 'Bowmen', 'Odd'].map((name) => game.get(name).listed)).toEqual([
    'reikland',
    'reikland-mercenary-captain',
    'reikland-marksman',
    'reikland-youngblood',
  ]);
  expect(game.get('Chief')).toMatchObject({ stats, cost, type: 'captain' });
  expect(game.items('Chief')).toEqual(['Dagger', 'Dagger', 'Swrod', 'Longbow', 'Lute']);
  expect(hasUnmatched(game.state, game.get('Band'))).toBe(false);

  expect(game.offers(rollOn('Chief', 'heroAdvance', 11))).toEqual(expect.not.arrayContaining(['Step Aside']));
  expect(game.play(sell('Chief', 'Longbow'), sell('Chief', 'Dagger')).count('Band', 'gold')).toBe(500 + 7 + 1);
  expect(game.obstacle(sell('Chief', 'Dagger'))).toMatch('cannot be sold');
});

test('plain Mercenaries are asked which city they are from', () => {
  expect(typed('Mercenaries').offers(match('Band')).slice(0, 3).sort()).toEqual([
    'Marienburg',
    'Middenheim',
    'Reikland',
  ]);
});
