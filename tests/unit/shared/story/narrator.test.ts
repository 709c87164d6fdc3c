import { describe, expect, test } from 'vitest';
import { aftermath, buy, goAhead } from '../../../../scripts/play/list-moves.ts';
import { act, byHand, deed, recruit, settle } from '../../../../scripts/play/moves.ts';
import { differenceInHolder } from '../../../../shared/model/differences.ts';
import { filledIn } from '../../../../shared/model/wording/phrase.ts';
import { battleInBrief, battlesIn } from '../../../../shared/reports/telling.ts';
import { totalsOf } from '../../../../shared/story/totals.ts';
import { annaRolls, drew, heresy, mordheim, won } from '../../support/armies.ts';
import { bazaar } from '../../support/bazaar.ts';
import { news } from '../../support/news.ts';
import { tinyGame } from '../../support/tiny-game.ts';
import { band } from '../../support/warbands.ts';

const inAll = (game, force) => totalsOf(game.state, game.history.journal.at(-1).content.parts, game.get(force).id);

test('an imported treasury is what the warband had, and nothing was sold or bought', () => {
  const game = mordheim();
  const counters = { gold: '12', shards: '2' };
  game.play(deed({ kind: 'stock', subject: game.get('Reds').id, counters, items: ['Sword'] }));
  expect(news(game)).toBe('Reds were recorded as having 12 gc and 2 wyrdstone shards, and gained a sword.');
});

test('both of an item’s prices are told with it', () => {
  const game = bazaar().play(act('Band', 'visit'));
  expect(news(game.play(aftermath('Band', buy('Ada', 'Sabre'))))).toContain('a sabre (40 coins and 2 favours)');
});

describe('a Mordheim map', () => {
  const read = () =>
    band()
      .play(byHand('Band', 'addItem', 'Mordheim map'))
      .play(aftermath('Band', settle('Band', 'map', 'read', 4)));

  test('of the catacombs leaves a reminder, which is quoted and not gained', () => {
    expect(news(read())).toContain('Band were left a reminder for the next game: “It chooses the next scenario”.');
  });

  test('that is found and read is told once, with its capital', () => {
    expect(news(read(), 2)).toContain('Band gained and used up a Mordheim map.');
    expect(news(read(), 2)).not.toContain('lost');
  });
});

test('an item is told by its list’s own article and plural', () => {
  const items = [{ id: 'yeti', name: 'Yeti tooth', one: 'a Yeti tooth', plural: 'Yeti teeth', cost: 1 }];
  const gains = byHand('Anna', 'addItem', 'Yeti tooth');
  expect(news(tinyGame([], { items }).play(gains))).toBe('Anna gained a Yeti tooth.');
  expect(news(tinyGame([], { items }).play(gains, gains))).toBe('Anna gained 2 Yeti teeth.');
  expect(news(band().play(byHand('Chief', 'addItem', 'Garlic')))).toBe('Chief gained garlic.');
});

test('an injured member who gets a line of their own is hurt, and the group has lost nobody', () => {
  const game = tinyGame([{ do: 'mark', label: 'Limp' }], {
    roles: [
      { id: 'fighter', label: 'Fighter' },
      { id: 'mob', label: 'Mob', members: 'members' },
    ],
    counters: [{ id: 'members', label: 'Members', on: 'character', roles: ['mob'], start: 1 }],
  });
  game.play(recruit('Reds', 'Lads', { role: 'mob', stats: '3 4', counters: { members: '3' } }));
  game.play(drew({ fell: { Lads: [] } }));
  expect(news(game)).toBe('Lads (2) came away with Limp. Lads (2) stepped out of Lads.');
  expect(game.said.slice(-2)).toEqual(['Listed apart from Lads from now on', 'Limp']);
  expect(game.said.join()).not.toContain('−1');
  expect(inAll(game, 'Reds')).toEqual([]);
});

test('a dead hero is counted in all, and only for their own force', () => {
  const game = tinyGame([{ do: 'fate', fate: 'dead' }]).play(annaRolls());
  expect(inAll(game, 'Reds')).toEqual(['1 dead']);
  expect(inAll(game, 'Blues')).toEqual([]);
});

test('a relic that is won back is recovered', () => {
  const game = heresy();
  const open = { id: 'spear', kind: 'lostRelic', label: 'Lost relic: Void Spear', detail: 'Void Spear', amount: 1 };
  game.play(deed({ kind: 'carry', subject: game.get('Rita').id, open })).play(won({ mission: ['Rita', 'lostRelic'] }));
  expect(news(game)).toContain('Rita recovered a lost relic: Void Spear.');
});

test('a battle in brief says how a hero advanced', () => {
  const game = heresy().play(drew());
  game.play(settle('Anna', 'advance', 'roll', 'Characteristic', 1, 'Better WS', 'WS', 7));
  const [fold] = game.history.folds;
  expect(JSON.stringify(battleInBrief(fold, battlesIn(fold)[0]!, [], false))).toMatch(/Anna.* gained .*\+1 WS/);
});

test('what has changed joins figures with an arrow, and never the digits in a name', () => {
  const game = tinyGame([]);
  const carrying = (scars, name) => ({ ...game.get('Anna'), counters: { scars }, items: [{ id: name, name }] });
  expect(differenceInHolder(game.state, carrying(1, 'Mark 2 bolter'), carrying(3, 'Mark 4 bolter'))).toEqual({
    name: 'Anna',
    was: ['Mark 2 bolter'],
    now: ['Scars 1 → 3', 'Mark 4 bolter'],
  });
});

test('what a user typed is never read as part of a sentence', () => {
  expect(filledIn('Awarded {title}<: {citation}>', { title: '<{citation}> $&', citation: '' })).toBe(
    'Awarded <{citation}> $&',
  );
});

describe('a cap of 2 that 4 models break', () => {
  const size = (to) => aftermath('Reds', byHand('Lads', 'setCounter', to));
  const crowded = () =>
    tinyGame([], {
      roles: [
        { id: 'fighter', label: 'Fighter' },
        { id: 'mob', label: 'Mob', members: 'members' },
      ],
      counters: [{ id: 'members', label: 'Members', on: 'character', roles: ['mob'], start: 1 }],
      limits: [{ id: 'cap', that: "self.role != 'mob' || self.members <= 2", rule: '{self.members} is too many.' }],
    }).play(recruit('Reds', 'Lads', { role: 'mob', stats: '3 4', counters: { members: '4' } }), goAhead);

  test('is not newly broken by going down to 3', () => expect(crowded().obstacle(size(3))).toBeUndefined());
  test('is broken further by going up to 5', () => expect(crowded().obstacle(size(5))).toContain('5 is too many'));
});
