import { expect, test } from 'vitest';
import { buy } from '../../../scripts/play/list-moves.ts';
import { deed } from '../../../scripts/play/moves.ts';
import { exchange } from '../support/laptops.ts';
import { ashes } from '../support/table.ts';

const DAY = '2026-02-01';
const itemsOf = (table, name) => table.named(name).items.map((item) => item.name);

function selling(table, name, item) {
  const { id: subject, items } = table.named(name);
  return deed({ kind: 'sell', subject, item: items.find((one) => one.name === item).id });
}

async function twoCopies() {
  const club = await ashes();
  return [club, await club.takeHome()];
}

test('different purchases on two laptops are both paid for', async () => {
  const [club, home] = await twoCopies();
  await club.play(DAY, buy('Ulf', 'Axe'));
  await home.play(DAY, buy('Inga', 'Spear'));
  await exchange(club, home);
  expect(club.named('Ravens').counters.gold).toBe(100 - 5 - 10);
  expect([itemsOf(club, 'Ulf').at(-1), itemsOf(club, 'Inga').at(-1)]).toEqual(['Axe', 'Spear']);
  expect(home.seat.state).toEqual(club.seat.state);
  expect(await club.ask('review')).toEqual([]);
});

test('an axe that both laptops bought is paid for once, and either can sell it for half', async () => {
  const [club, home] = await twoCopies();
  for (const table of [club, home]) await table.play(DAY, buy('Ulf', 'Axe'));
  await home.play(DAY, selling(home, 'Ulf', 'Axe'));
  await exchange(club, home);
  expect(club.named('Ravens').counters.gold).toBe(100 - 5 + 2);
  expect(itemsOf(club, 'Ulf')).toEqual(['Sword', 'Helmet']);
  expect(home.seat.state).toEqual(club.seat.state);
  expect(await club.ask('review')).toMatchObject([{ double: {} }]);
});
