import { describe, expect, test } from 'vitest';
import { battle, closePeriod } from '../../../../scripts/play/moves.ts';
import { addPlace, arrangeMap, collect, editPlace, givePlace, stake } from '../../../../scripts/play/place-moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { placesOf } from '../../../../shared/model/places.ts';
import { heldBefore } from '../../../../shared/reports/place-history.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { markdownOf } from '../../../../shared/reports/writers/markdown.ts';
import { testClub } from '../../support/club.ts';
import { dominionRules, GANGS, GROUND, holders, placeIn } from '../../support/dominion.ts';
import { exchange } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { windowOn } from '../../support/table.ts';

const beats = (winner, loser) => battle({ win: [winner], loss: [loser] });
const held = (table) => holders(table.seat.state);
const gold = (table, name) => table.named(name).counters.gold;
const toReview = async (table) => (await table.ask('review')).map(({ slot }) => slot);

async function campaign() {
  const club = await testClub();
  const table = await windowOn(club, (await Seat.found(club.call, 'Ashes', dominionRules)).campaign);
  for (const moves of [...GANGS, GROUND]) await table.play('2026-01-01', ...moves);
  return table;
}

async function twoLaptops() {
  const a = await campaign();
  return { a, b: await a.takeHome() };
}

/** Corrects a battle's results, and throws a 6 for any income that is new. */
async function correct(table, slot, ...results) {
  const draft = await table.ask('reopen', { slot });
  draft.request.battle.sides.forEach((side, index) => (side.result = results[index]));
  await table.seat.record(draft, () => [6], 'Misheard');
}

test('Undo takes back a place with its income, and the first place of all', async () => {
  const table = await campaign();
  await table.play('2026-01-02', beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 4));
  await table.undo();
  expect([held(table), gold(table, 'Wolves')]).toEqual([{}, 0]);
  await table.redo();
  expect([held(table), gold(table, 'Wolves')]).toEqual([{ Mine: 'Wolves' }, 40]);
  await table.undo();
  expect(placesOf(await table.undo())).toEqual([]);
});

describe('correcting who won', () => {
  test('moves the place and its income, holds back the old holder’s later income, and asks for the new holder’s', async () => {
    const table = await campaign();
    const first = await table.play('2026-01-02', beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 4));
    const paid = await table.play('2026-01-03', beats('Wolves', 'Ravens'), collect('Mine', 'Wolves', 2));
    const unpaid = await table.play('2026-01-04', beats('Foxes', 'Crows'));
    await correct(table, first, 'loss', 'win');
    expect([held(table), gold(table, 'Wolves'), gold(table, 'Foxes')]).toEqual([{ Mine: 'Foxes' }, 0, 60]);
    expect(table.named('Wolves').record).toEqual({ win: 1, draw: 0, loss: 1 });
    const review = await table.ask('review');
    expect(review.map(({ slot }) => slot)).toEqual([paid, unpaid]);
    expect(review[0].held[0].because).toBe('Mine is held by Foxes at that point.');
  });

  test('asks for the harvest of a round that closed while the place seemed unclaimed', async () => {
    const table = await campaign();
    const drawn = await table.play('2026-01-02', battle({ draw: ['Wolves', 'Foxes'] }), stake('Farm'));
    const close = await table.play('2026-01-03', closePeriod('Round 2'));
    await correct(table, drawn, 'win', 'loss');
    expect(await toReview(table)).toEqual([close]);
  });

  test('asks for the income of a team-mate who was not in the battle', async () => {
    const table = await campaign();
    await table.play('2026-01-01', givePlace('Mine', 'Birds'));
    const lost = await table.play('2026-01-02', beats('Wolves', 'Ravens'), stake('Mine'), collect('Mine', 'Wolves', 1));
    const unpaid = await table.play('2026-01-03', beats('Crows', 'Foxes'));
    await correct(table, lost, 'loss', 'win');
    expect(await toReview(table)).toEqual([unpaid]);
  });
});

test('correcting one place leaves the entries about other places and forces unreplayed', async () => {
  const table = await campaign();
  const edit = await table.play('2026-01-02', editPlace('Farm', { worth: '1' }));
  const there = await table.play('2026-01-03', beats('Wolves', 'Foxes'), stake('Farm'));
  await table.play('2026-01-04', beats('Ravens', 'Crows'), stake('Shrine'));
  await table.play('2026-01-05', beats('Wolves', 'Crows'));
  const draft = await table.ask('reopen', { slot: edit });
  draft.request.deeds[0].worth = '5';
  await table.seat.record(draft);
  const file = JSON.parse(await table.text());
  expect([...openHistory(file, file.journal).folds[0].stale.keys()]).toEqual([there]);
  expect(await toReview(table)).toEqual([]);
});

test('two battles for one place count in the order of play, whichever is typed first', async () => {
  const table = await campaign();
  const later = await table.play('2026-01-09', beats('Wolves', 'Foxes'), stake('Farm'));
  await table.play('2026-01-02', beats('Ravens', 'Crows'), stake('Farm'));
  expect([held(table), await toReview(table)]).toEqual([{ Farm: 'Ravens' }, [later]]);
  await table.seat.record(await table.ask('reopen', { slot: later }));
  expect([held(table), await toReview(table)]).toEqual([{ Farm: 'Wolves' }, []]);
});

describe('two laptops', () => {
  test('that give one place to different forces agree on one holder, and send the other to review', async () => {
    const { a, b } = await twoLaptops();
    await a.play('2026-01-02', beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 4));
    const second = await b.play('2026-01-03', beats('Ravens', 'Crows'), stake('Mine'), collect('Mine', 'Ravens', 5));
    await exchange(a, b);
    for (const table of [a, b]) {
      expect([held(table), gold(table, 'Wolves'), gold(table, 'Ravens')]).toEqual([{ Mine: 'Wolves' }, 40, 0]);
      expect(await table.ask('review')).toMatchObject([
        { slot: second, held: [{ because: 'Mine is held by Wolves at that point.' }] },
      ]);
      expect(table.named('Ravens').record.win).toBe(1);
    }
  });

  test('that win and pin different places have nothing to review', async () => {
    const { a, b } = await twoLaptops();
    await a.play('2026-01-02', beats('Wolves', 'Foxes'), stake('Farm'), arrangeMap({ Farm: [1, 2] }));
    await b.play('2026-01-03', beats('Ravens', 'Crows'), stake('Shrine'), arrangeMap({ Shrine: [3, 4] }));
    await exchange(a, b);
    expect([held(a), await toReview(a)]).toEqual([{ Farm: 'Wolves', Shrine: 'Ravens' }, []]);
    expect(placesOf(b.seat.state).map(({ pin }) => pin?.x)).toEqual([undefined, 1, 3]);
  });

  test('that each add a place of one name have one, and what either did with it counts', async () => {
    const { a, b } = await twoLaptops();
    await a.play('2026-01-02', addPlace('Ford'));
    await b.play('2026-01-02', addPlace('ford', { notes: 'Wet' }));
    await b.play('2026-01-03', beats('Ravens', 'Crows'), stake('ford'));
    await exchange(a, b);
    expect(placesOf(a.seat.state)).toHaveLength(4);
    expect(held(a)).toEqual({ Ford: 'Ravens' });
    expect(await a.ask('review')).toMatchObject([{ title: 'The map', double: {} }]);
  });

  test('that give a place different worths keep one, and review shows the other', async () => {
    const { a, b } = await twoLaptops();
    await a.play('2026-01-02', editPlace('Farm', { worth: '3', notes: 'Barley' }));
    await b.play('2026-01-03', editPlace('Farm', { worth: '4' }));
    await exchange(a, b);
    expect(placeIn(a.seat.state, 'Farm')).toMatchObject({ worth: 4, notes: 'Barley' });
    expect((await a.ask('review'))[0].objections[0]).toContain('worth 3');
  });
});

test('stepping back through the handovers shows the holders that the campaign had at each', async () => {
  const table = await campaign();
  const seen = [{}];
  const nights = [
    [beats('Wolves', 'Foxes'), stake('Farm'), stake('Shrine')],
    [beats('Ravens', 'Wolves'), stake('Farm')],
    [givePlace('Farm', 'Birds'), givePlace('Farm', null)],
  ];
  for (const [night, moves] of nights.entries()) {
    await table.play(`2026-01-1${night}`, ...moves);
    seen.push(held(table));
  }
  await table.play('2026-01-20', beats('Wolves', 'Foxes'), stake('Shrine'));
  const { handovers } = await table.ask('placeHistory');
  const { state } = table.seat;
  const after = (count) => heldBefore(placesOf(state), handovers.slice(count));
  expect(handovers).toHaveLength(3);
  expect(seen.map((_, count) => holders({ ...state, campaign: { ...state.campaign, places: after(count) } }))).toEqual(
    seen,
  );
});

test('the map’s picture is on the blog post, and goes on to the next season', async () => {
  const table = await campaign();
  const jpeg = tinyJpeg();
  const picture = { id: await table.ask('addPicture', { jpeg }), width: 40, height: 30 };
  await table.play('2026-01-02', arrangeMap({ Mine: [500, 500] }, { picture }));
  await table.play('2026-01-03', beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 4));
  const status = await table.ask('report', { request: { kind: 'status' } });
  expect(htmlOf(status)).toContain('The map. Mine: Wolves.');
  expect(htmlOf(status)).toContain(encodeURIComponent(jpeg));
  expect(markdownOf(status)).toMatch(/Mine.*Wolves.*Ore.*Wolves 3, Foxes 0/);
  expect(markdownOf(await table.ask('report', { request: { kind: 'battle' } }))).toContain('Mine goes to Wolves');

  const next = await windowOn(table.club, await table.ask('nextSeason', { id: 'next', name: 'Embers', survivors: [] }));
  expect(next.seat.state.campaign.map.picture).toEqual(picture);
  expect(await next.ask('picture', { id: picture.id })).toContain(jpeg);
});
