import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surplus } from '../../../../src-main/storage/thinning.ts';

const kept = (dates) => {
  const doomed = surplus(dates);
  return dates.filter((date) => !doomed.includes(date));
};
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('of one evening’s backups, the latest ten are kept', () => {
  const dates = times(30, (index) => new Date(2026, 2, 5, 19, index * 5));
  expect(kept(dates)).toEqual(dates.slice(-10));
});

test('half a year of daily play keeps the last of each month, fourteen days and the latest ten', () => {
  const dates = times(181, (day) => [18, 21].map((hour) => new Date(2026, 0, day + 1, hour))).flat();
  expect(kept(dates)).toEqual([
    ...[31, 28, 31, 30, 31].map((day, month) => new Date(2026, month, day, 21)),
    ...times(9, (day) => new Date(2026, 5, 17 + day, 21)),
    ...dates.slice(-10),
  ]);
});

test('thinning after every backup keeps what thinning once would, and no month loses its last', () => {
  const minutes = fc.uniqueArray(fc.nat(200_000), { maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(minutes, (list) => {
      const dates = list.sort((a, b) => a - b).map((minute) => new Date(2026, 0, 1, 0, minute));
      const lastOfMonths = dates.filter((date, index) => date.getMonth() !== dates[index + 1]?.getMonth());
      expect(dates.reduce((held, date) => kept([...held, date]), [])).toEqual(kept(dates));
      expect(kept(dates)).toEqual(expect.arrayContaining(lastOfMonths));
    }),
    { seed: 3, numRuns: 50 },
  );
});
