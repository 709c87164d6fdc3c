import { expect, test } from 'vitest';
import { rollOn } from '../../../../scripts/play/moves.ts';
import { annaRolls, drew, mordheim, mousillon } from '../../support/armies.ts';

test('a hero who misses the next game does not play it, and earns nothing from it', () => {
  const game = mousillon().play(annaRolls(35)).play(drew());
  expect([game.count('Anna', 'xp'), game.count('Bram', 'xp')]).toEqual([21, 22]);
});

test('a lighter second injury does not cancel a graver first one', () => {
  const game = mordheim()
    .play(annaRolls(16, 3, 35, 3, 23, 2, 44))
    .play(drew());
  expect(game.condition('Anna')).toEqual({ misses: 2 });
  expect(
    mousillon()
      .play(annaRolls(61))
      .play(rollOn('Anna', 'injuries', 44))
      .canPlay('Anna'),
  ).toBe(false);
});
