import { expect, test } from 'vitest';
import { byHand, deed, settle } from '../../../../../scripts/play/moves.ts';
import { forcesOf } from '../../../../../shared/model/state.ts';
import { nextSeason } from '../../../../../shared/play/season.ts';
import { lost, mordheim } from '../../../support/armies.ts';
import { Game } from '../../../support/game.ts';

test('a warband whose sales lapsed last season has one sale after its first battle of the next', () => {
  const skip = settle('Reds', 'exploration', 'skip');
  const last = mordheim().play(lost()).play(skip).play(lost()).play(skip).play(lost()).play(skip);
  expect(last.field('Reds', 'lapsedSales')).toBe(2);
  const survivors = forcesOf(last.state).flatMap(({ members }) => members);
  const game = Game.of(last.state.campaign.rules, ...nextSeason(last.state, { survivors }).map((one) => deed(one)));
  const sales = () => game.matters('Reds').filter((label) => label === 'Wyrdstone to sell').length;

  expect([game.count('Reds', 'sales'), game.field('Reds', 'lapsedSales')]).toEqual([0, 0]);
  game.play(byHand('Reds', 'setCounter', 'Wyrdstone', 3));
  expect(sales()).toBe(0);
  game.play(lost());
  expect(sales()).toBe(1);
  game.play(settle('Reds', 'sale', 'sell', { 'Shards sold': 1 }));
  expect([game.count('Reds', 'shards'), sales()]).toEqual([2, 0]);
});
