import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { aftermath, buy, goAhead, hire, pass, sell } from '../../../../scripts/play/list-moves.ts';
import { act, battle, deed, edit, recruit } from '../../../../scripts/play/moves.ts';
import { itemised } from '../../../../shared/journal/bills.ts';
import { worthText } from '../../../../shared/model/worth.ts';
import { nextSeason } from '../../../../shared/play/season.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { bazaar, bazaarRules } from '../../support/bazaar.ts';
import { Game } from '../../support/game.ts';

const funds = (game) => game.get('Band').counters;
const shopping = (...moves) => aftermath('Band', ...moves);
const worth = (game, name) => worthText(bazaarRules, game.get(name));

describe('a stall', () => {
  test('keeps its list’s price after the first battle, and takes no second price', () => {
    const game = bazaar().play(battle({ draw: ['Band', 'Visitors'] }));
    expect(funds(game.play(shopping(buy('Ada', 'Rifle'))))).toMatchObject({ coins: 210, favours: 0 });
  });

  test('takes both of an item’s prices, and then runs its own steps', () => {
    const game = bazaar().play(shopping(act('Band', 'visit'), buy('Ada', 'Sabre')));
    expect(funds(game)).toMatchObject({ coins: 180, favours: 1, licences: 1 });
    expect(game.obstacle(shopping(buy('Ada', 'Sabre')))).toBe('Not enough favours: Band has 1, and this takes 2.');
  });

  test('that is shut says why, and what no stall has is sold only on the organiser’s word', () => {
    expect(bazaar().obstacle(shopping(buy('Ada', 'Sabre')))).toMatch(/Band is owed no favours\.$/);
    expect(bazaar().obstacle(hire('Band', ['Hand', 'Sabre']))).toMatch(/Band is owed no favours\.$/);
    expect(bazaar().obstacle(shopping(buy('Ada', 'Crown')))).toMatch(/Crown is not on sale to Band\.$/);
    expect(funds(bazaar().play(shopping(buy('Ada', 'Crown', true))))).toMatchObject({ coins: 220, fame: 3 });
  });

  test('can have a price for a new recruit only', () => {
    const game = bazaar().play(hire('Band', ['Hand', 'Rifle', { name: 'Bo' }]));
    expect(funds(game).coins).toBe(185);
    expect(funds(game.play(shopping(buy('Bo', 'Rifle')))).coins).toBe(175);
  });
});

describe('a line of an equipment list', () => {
  test('in another currency is bought, counted and sold in that currency', () => {
    const game = bazaar().play(shopping(buy('Ada', 'Cannon')));
    expect(funds(game)).toMatchObject({ coins: 220, fame: 1 });
    expect(worth(game, 'Ada')).toBe('80 + 3 f');
    expect(funds(game.play(shopping(sell('Ada', 'Cannon'))))).toMatchObject({ coins: 220, fame: 3 });
  });

  test('limits the whole force, stash included, until its allowance grows', () => {
    const game = bazaar().play(shopping(buy('Band', 'Cannon', { Price: 0 })));
    expect(game.obstacle(shopping(buy('Ada', 'Cannon')))).toMatch(/Cannon: 2 is too many. The most is 1\.$/);
    expect(game.obstacle(shopping(act('Band', 'license'), buy('Ada', 'Cannon')))).toBeUndefined();
  });

  test('for elites only cannot be handed to a troop', () => {
    const game = bazaar().play(hire('Band', ['Hand', '', { name: 'Bo' }]));
    game.play(shopping(buy('Ada', 'Plate')));
    expect(game.obstacle(shopping(pass('Ada', 'Plate', 'Bo')))).toMatch(/Plate is not for Bo\.$/);
  });
});

test('the allowance raises the most of a type too', () => {
  const three = hire('Band', ['Hand'], ['Hand'], ['Hand']);
  expect(bazaar().obstacle(three)).toMatch(/3 is too many. The most is 2\.$/);
  expect(bazaar().play(act('Band', 'license')).obstacle(three)).toBeUndefined();
});

test('a knife of 7 sells for 4 where resale is half, rounded up', () => {
  expect(funds(bazaar().play(shopping(buy('Ada', 'Knife'), sell('Ada', 'Knife')))).coins).toBe(217);
});

describe('a budget', () => {
  const granted = () => bazaar().play(act('Band', 'petition'));

  test('pays first for what it may, and for nothing else', () => {
    const game = granted().play(shopping(buy('Ada', 'Knife')));
    expect(funds(game)).toMatchObject({ grant: 32, coins: 213 });
    expect(funds(game.play(hire('Band', ['Hand', 'Knife'])))).toMatchObject({ grant: 0, coins: 208 });
  });

  test('pays for a typed recruit just as for one from the muster page', () => {
    const typed = recruit('Band', 'Bo', { role: 'troop', type: 'Hand', items: 'Rifle, Cannon', asHeStands: false });
    for (const move of [typed, hire('Band', ['Hand', 'Rifle, Cannon', { name: 'Bo' }])]) {
      const game = granted().play(move);
      expect(funds(game)).toMatchObject({ grant: 0, coins: 217, fame: 1 });
      expect(worth(game, 'Bo')).toBe('35 + 3 f');
    }
  });

  test('and a second currency go with their own recruit and item when a merge takes a hire apart', () => {
    const { parts } = granted().page(hire('Band', ['Hand', 'Knife'], ['Hand', 'Cannon'])).outcome;
    const paid = ({ changes }) => changes.flatMap(({ counter, by }) => (counter ? `${by} ${counter}` : []));
    const pieces = itemised(parts, bazaarRules).flatMap(({ part, kit }) => [part, ...kit].map(paid));
    expect(pieces).toEqual([['-30 grant'], ['-2 grant', '-5 coins'], ['-30 coins'], ['-3 fame'], []]);
  });
});

test('a hire that is short of a second currency names it, and takes all that there is', () => {
  const game = bazaar().play(shopping(act('Band', 'license'), buy('Ada', 'Cannon')));
  const gunner = hire('Band', ['Hand', 'Cannon']);
  expect(game.obstacle(gunner)).toMatch(/That costs 3 f, and Band has 1 f\.$/);
  expect(funds(game.play(gunner, goAhead))).toMatchObject({ coins: 190, fame: 0 });
});

describe('a find', () => {
  test('offers what still fits its total, costs nothing, and is held at its list’s price', () => {
    expect(bazaar().offers(act('Band', 'loot'))).toEqual(['Rifle (10)', 'Knife (7)']);
    expect(bazaar().offers(act('Band', 'loot', 'Knife'))).toEqual(['Nothing more', 'Rifle (10)', 'Knife (7)']);
    const game = bazaar().play(act('Band', 'loot', 'Knife', 'Rifle'));
    expect(game.items('Band')).toEqual(['Knife', 'Rifle']);
    expect({ coins: funds(game).coins, held: sum(game.get('Band').items, ({ cost }) => cost) }).toEqual({
      coins: 220,
      held: 17,
    });
  });

  test('keeps an item’s limit, and does something else when nothing can be had', () => {
    const game = bazaar().play(act('Band', 'salvage')).play(act('Band', 'salvage'));
    expect({ stash: game.items('Band'), coins: funds(game).coins }).toEqual({ stash: ['Cannon'], coins: 270 });
  });
});

test('a character is worth their type, kit and advances', () => {
  expect(worth(bazaar().play(act('Ada', 'drill')), 'Ada')).toBe('95');
});

test('a ceiling is named on any route that passes it, and not while the force comes back down', () => {
  const over = /Supply of Band comes to 260, and can be 250 at most\.$/;
  expect(bazaar().obstacle(edit('Ada', { cost: '250' }))).toMatch(over);
  expect(bazaar().obstacle(recruit('Band', 'Cy', { cost: '180' }))).toMatch(over);
  const game = bazaar().play(edit('Ada', { cost: '300' }), goAhead);
  expect(game.obstacle(edit('Ada', { cost: '290' }))).toBeUndefined();
  expect(game.obstacle(act('Ada', 'drill'))).toMatch(/comes to 325/);
});

test('where forces endure, one with survivors takes its money and stash into the next season', () => {
  const game = bazaar().play(shopping(buy('Band', 'Cannon')));
  const season = (survivors) => Game.of(bazaarRules, ...nextSeason(game.state, { survivors }).map((one) => deed(one)));
  const next = season([game.get('Ada').id]);
  expect(funds(next)).toMatchObject({ coins: 220, fame: 1 });
  expect(next.get('Band').items).toEqual(game.get('Band').items);
  expect({ ...funds(season([])), stash: season([]).items('Band') }).toMatchObject({ coins: 300, fame: 4, stash: [] });
});

test('the checker names a price in no currency, and a stall that asks about a character', () => {
  const [market] = bazaarRules.markets!;
  const faults = (sections) => checkRules({ ...bazaarRules, ...sections }).map(({ message }) => message);
  expect(faults({ items: [...bazaarRules.items!, { id: 'gem', name: 'Gem', cost: 1, currency: 'grant' }] })).toEqual([
    '"grant" is not among the market’s further currencies.',
  ]);
  const stalls = [{ id: 'odd', name: 'Odd', from: 'items', when: 'self.cost > 0' }];
  expect(faults({ markets: [{ ...market, stalls }] }).join()).toMatch(/self/);
});
