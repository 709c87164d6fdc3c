import { describe, expect, test } from 'vitest';
import { buy, hire, muster } from '../../../../scripts/play/list-moves.ts';
import { deed } from '../../../../scripts/play/moves.ts';
import { membersOf } from '../../../../shared/model/state.ts';
import { exchange } from '../../support/laptops.ts';
import { ashes } from '../../support/table.ts';

const DAY = '2026-02-01';
const itemsOf = (table, name) => table.named(name).items.map((item) => item.name);

function selling(table, name, item) {
  const { id: subject, items } = table.named(name);
  return deed({ kind: 'sell', subject, item: items.find((one) => one.name === item).id });
}

const SIDE_BY_SIDE = { double: { rows: [[{ side: 0 }], [{ side: 1 }]] } };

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
  expect(await club.ask('review')).toMatchObject([SIDE_BY_SIDE]);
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

describe('hiring from the lists', () => {
  /** Each laptop has the Band: a Captain and two Warriors, with 390 gold crowns left. */
  async function twoBands() {
    const club = await ashes();
    await club.play(
      DAY,
      muster('Band', 'Pat', 'Reikland', [
        ['Captain', '', { name: 'Chief' }],
        ['Warrior', '', { name: 'Lads', models: 2 }],
      ]),
    );
    return [club, await club.takeHome()];
  }
  async function merged(ours, theirs) {
    const [club, home] = await twoBands();
    await club.play(DAY, hire('Band', ...ours));
    await home.play(DAY, hire('Band', ...theirs));
    await exchange(club, home);
    expect(home.seat.state).toEqual(club.seat.state);
    return club;
  }
  async function correctRecruit(table, slot, changes) {
    const draft = await table.ask('reopen', { slot });
    Object.assign(draft.request.deeds[0].recruits[0], changes);
    await table.seat.record(draft, undefined, 'After the merge');
  }
  const goldOf = (table) => table.named('Band').counters.gold;
  const recruitsOf = (table) => membersOf(table.seat.state, table.named('Band')).slice(2);
  const namesOf = (table) => recruitsOf(table).map(({ name }) => name);

  test('different recruits both join and are both paid for', async () => {
    const club = await merged([['Champion', 'Sword']], [['Youngblood', 'Axe']]);
    expect([namesOf(club), goldOf(club)]).toEqual([['Champion', 'Youngblood'], 390 - 45 - 20]);
    expect(await club.ask('review')).toMatchObject([SIDE_BY_SIDE]);
  });

  test('a recruit whom both hired joins once, keeps what either bought since, and can be counted as two', async () => {
    const [club, home] = await twoBands();
    for (const table of [club, home]) await table.play(DAY, hire('Band', ['Champion', 'Sword', { name: 'Otto' }]));
    await home.play(DAY, buy('Otto', 'Axe'));
    await exchange(club, home);
    expect([namesOf(club), goldOf(club)]).toEqual([['Otto'], 390 - 45 - 5]);
    expect(itemsOf(club, 'Otto')).toEqual(['Dagger', 'Sword', 'Axe']);
    const [{ slot }] = await club.ask('review');
    await club.step('answerDouble', { slot, answer: 'two' });
    expect([namesOf(club), goldOf(club)]).toEqual([['Otto', 'Otto'], 390 - 2 * 45 - 5]);
  });

  test('two unnamed groups of one type that are armed differently are not taken for one', async () => {
    const club = await merged([['Marksman', 'Bow', { models: 2 }]], [['Marksman', 'Crossbow', { models: 3 }]]);
    expect([recruitsOf(club).length, goldOf(club)]).toEqual([2, 390 - 2 * 35 - 3 * 50]);
  });

  test('two unnamed groups that are alike are taken for one, and the review asks', async () => {
    const marksmen = [['Marksman', 'Bow, Axe', { models: 2 }]];
    const club = await merged(marksmen, [['Marksman', 'Axe, Bow', { models: 2 }]]);
    expect([namesOf(club), goldOf(club)]).toEqual([['Marksmen'], 390 - 2 * 40]);
    expect(await club.ask('review')).toMatchObject([{ double: {} }]);
  });

  test('recruits whom the gold that is left cannot pay for are listed for review, and can be cut to fit', async () => {
    const club = await merged(
      [['Swordsman', 'Light armour', { models: 5 }]],
      [['Marksman', 'Crossbow', { models: 4 }]],
    );
    const [{ slot, held }] = await club.ask('review');
    expect(held).toMatchObject([{ because: 'Not enough gold crowns: Band has 115, and this takes 200.' }]);
    await correctRecruit(club, slot, { models: 2 });
    expect([namesOf(club), goldOf(club)]).toEqual([['Swordsmen', 'Marksmen'], 390 - 5 * 55 - 2 * 50]);
    expect(await club.ask('review')).toMatchObject([SIDE_BY_SIDE]);
  });

  test('a third Champion is listed for review, with the limit that is broken', async () => {
    const champion = (name) => ['Champion', '', { name }];
    const club = await merged([champion('Otto'), champion('Kurt')], [champion('Greta')]);
    expect(await club.ask('review')).toMatchObject([
      { objections: [expect.stringContaining('Champion')] },
      { double: {} },
    ]);
  });

  test('an axe from the stash that both gave to a recruit is carried by one, and the other can join without it', async () => {
    const [club, home] = await twoBands();
    await club.play(DAY, buy('Band', 'Axe'));
    await exchange(club, home);
    const [axe] = club.named('Band').items;
    const takesAxe = (page) => page.draft.request.deeds[0].recruits[0].stash.push(axe.id);
    await club.play(DAY, hire('Band', ['Champion']), takesAxe);
    await home.play(DAY, hire('Band', ['Youngblood']), takesAxe);
    await exchange(club, home);
    expect([namesOf(club), itemsOf(club, 'Champion')]).toEqual([['Champion'], ['Dagger', 'Axe']]);
    const [{ slot, canReopen }] = await club.ask('review');
    expect(canReopen).toBe(true);
    await correctRecruit(club, slot, { stash: [] });
    expect([itemsOf(club, 'Youngblood'), goldOf(club)]).toEqual([['Dagger'], 390 - 5 - 35 - 15]);
  });
});
