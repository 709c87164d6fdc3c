import { expect, test } from 'vitest';
import { parseDice } from '../../../../shared/dice/dice.ts';
import { percentagesOf } from '../../../../shared/rules/odds.ts';

const onD6 = (titles, barred = []) =>
  percentagesOf({
    dice: parseDice('D6'),
    modifier: 0,
    rows: [...titles].map((title, at) => ({ from: at + 1, to: at + 1, title })),
    barred,
  });

test('the odds beside a die give a result once, however many rows it has', () => {
  expect(onD6('ABBCBA', [4])).toEqual([
    ['A', 40],
    ['B', 60],
    ['C', 0],
  ]);
});

test('there are no odds beside a die whose results are all equally likely', () => {
  expect(onD6('ABCDEF', [2])).toEqual([]);
});
