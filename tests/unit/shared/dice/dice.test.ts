import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverageProblems } from '../../../../shared/dice/coverage.ts';
import { distribution, parseDice, possibleTotals, totalOf } from '../../../../shared/dice/dice.ts';

test.each([
  ['D6', [6], 'sum'],
  ['2d6', [6, 6], 'sum'],
  ['D100', [100], 'sum'],
  ['D16', [16], 'sum'],
  ['D66', [6, 6], 'digits'],
  ['D68', [6, 8], 'digits'],
])('%s is read as dice', (notation, sides, read) => expect(parseDice(notation)).toEqual({ sides, read }));

test.each(['', '6', 'D1', '0D6', 'D6+1', '99D6', 'D999'])('"%s" is not dice', (notation) =>
  expect(parseDice(notation)).toBeUndefined(),
);

test('a D66 has 36 results, and neither 17 nor 20', () => {
  const totals = possibleTotals(parseDice('D66')!);
  expect(totals).toHaveLength(36);
  expect(totals.slice(4, 8)).toEqual([15, 16, 21, 22]);
});

test('the distribution equals a count of every throw', () => {
  const pools = fc.record({
    sides: fc.array(fc.integer({ min: 2, max: 8 }), { minLength: 1, maxLength: 3 }),
    read: fc.constantFrom('sum', 'digits', 'lowest', 'highest'),
  });
  const property = fc.property(pools, (dice) => {
    let throws = [[]];
    for (const sides of dice.sides)
      throws = throws.flatMap((t) => Array.from({ length: sides }, (_, i) => [...t, i + 1]));
    const counted = {};
    for (const faces of throws) counted[totalOf(dice, faces)] = (counted[totalOf(dice, faces)] ?? 0n) + 1n;
    expect(Object.fromEntries(distribution(dice).map(({ total, ways }) => [total, ways]))).toEqual(counted);
  });
  fc.assert(property, { seed: 1 });
});

const rows = (...bounds) => bounds.map(([from, to]) => ({ from, to }));

test('gaps, overlaps and rows beyond the dice are each named', () => {
  expect(coverageProblems(parseDice('D66')!, rows([11, 15], [22, 44], [44, 66], [70, 70]))).toEqual([
    'No row covers 16–21.',
    'More than one row covers 44.',
    'The dice cannot roll 70.',
  ]);
});

test('with modifiers, rows beyond the dice are fine but a gap among them is not', () => {
  expect(coverageProblems(parseDice('D6')!, rows([1, 6], [9, 10]), true)).toEqual(['No row covers 7–8.']);
});
