import { expect, test } from 'vitest';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { allMatters, playersOwing } from '../../../../shared/rules/matters.ts';
import { annaRolls, mordheim } from '../../support/armies.ts';

test('a to-do is owed by its own player, and a captive’s by the captor’s player too', () => {
  const evaluator = new Evaluator(mordheim().play(annaRolls(61)).state);
  const owing = (kind) =>
    allMatters(evaluator)
      .filter(({ rule }) => rule.id === kind)
      .map((open) => playersOwing(evaluator, open).map(({ name }) => name));
  expect(owing('captive')).toEqual([['Rita', 'Bill']]);
  expect(owing('exploration')).toEqual([['Rita'], ['Bill']]);
});
