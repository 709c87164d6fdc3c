import { expect, test } from 'vitest';
import { closePeriod } from '../../../../../scripts/play/moves.ts';
import { Ledger } from '../../../support/ledger.ts';
import { DOGS, dogsWin, founded } from './gang.ts';

const campaign = () => new Ledger(founded().history).on('2030-01-01');
const bullRolls = (roll) => dogsWin({ fell: { Bull: [roll].flat() } });
const OUT_COLD = 21;
const DEAD = [66, (prompt) => prompt.options[0].value];

test.each([
  ['a correction', (game, slot, earlier) => game.replace(slot, earlier, bullRolls(DEAD))],
  ['a merge', (game, slot, earlier) => game.mergeIn(earlier.on('2029-12-01').play(bullRolls(DEAD)))],
])('when %s kills a fighter before a close, the cycle stays closed and the rest keep their actions', (_, kill) => {
  const game = campaign();
  const earlier = game.takeHome();
  const { slot } = game.play(bullRolls(OUT_COLD));
  kill(game.play(closePeriod('Cycle 2')), slot, earlier);
  expect(game.state.campaign.periods).toEqual(['Cycle 1', 'Cycle 2']);
  expect(game.matters('Vex')).toContain('Action');
  expect(game.matters('Bull')).toEqual([]);
});

test('a cycle that two laptops each closed gives its actions and its income once', () => {
  const here = campaign().play(bullRolls(OUT_COLD));
  const there = here.takeHome().play(closePeriod('Cycle 2'));
  const alone = here.takeHome().play(closePeriod('Cycle 2'));
  here.play(closePeriod('Cycle 2')).mergeIn(there);
  expect(here.state.campaign.periods).toEqual(['Cycle 1', 'Cycle 2']);
  expect(here.matters('Vex')).toEqual(alone.matters('Vex'));
  expect(here.count(DOGS, 'takings')).toBe(alone.count(DOGS, 'takings'));
});
