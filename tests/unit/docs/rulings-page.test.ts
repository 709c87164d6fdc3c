import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULINGS_PAGE, rulingsPage } from '../../../scripts/rulings-page.ts';
import { range } from '../support/game.ts';

const page = readFileSync(RULINGS_PAGE, 'utf8').replaceAll('\r\n', '\n');

test('the rulings page is current', async () => {
  expect(page, 'Run `npm run rulings`').toBe(await rulingsPage());
});

test.each([
  ['G', 14],
  ['C', 13],
  ['M', 19],
  ['H', 23],
])('rulings %s1 to %i each stand once', (letter, last) => {
  const numbers = [...page.matchAll(new RegExp(`^\\| ${letter}(\\d+) `, 'gm'))].map(([, number]) => Number(number));
  expect(numbers.toSorted((a, b) => a - b)).toEqual(range(1, last));
});
