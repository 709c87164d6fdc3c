import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { deed, force } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { reviewSentence } from '../../../../shared/journal/review.ts';
import { gamesOf } from '../../../../shared/model/fixtures.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { withSides } from '../../../../shared/planning/fixture-draft.ts';
import { FORMATS } from '../../../../shared/reports/writers/formats.ts';
import { pair } from '../../../../src-main/cli/pair.ts';
import { testClub } from '../../support/club.ts';
import { exchange } from '../../support/laptops.ts';
import {
  changeNight,
  club,
  DAY,
  gameOf,
  musters,
  pairAgain,
  pairsOf,
  plan,
  ratedRules,
  wonBy,
} from '../../support/nights.ts';
import { windowOn } from '../../support/table.ts';

async function laptop() {
  const club = await testClub();
  const table = await windowOn(club, (await Seat.found(club.call, 'Ashes', ratedRules)).campaign);
  await table.play('2026-01-01', ...musters(100, 110, 200, 210));
  return table;
}

async function twoLaptops() {
  const a = await laptop();
  return { a, b: await a.takeHome() };
}

const win = (table, force) => table.seat.record(wonBy(table.seat.state, force));
const toReview = async (table) => (await table.ask('review')).map(reviewSentence);
const painting = (table, points) =>
  deed({ kind: 'bonus', to: { force: table.named('Cats').id }, points, reason: 'Painting' });

test('Undo takes back a result, then a change to the night, then the night', async () => {
  const table = await laptop();
  await table.play(DAY, plan({ absent: ['Cy', 'Di'] }));
  await table.play(DAY, pairAgain());
  await win(table, 'Ants');
  expect(gameOf(await table.undo(), 'Ants').state).toBe('waiting');
  expect(pairsOf(await table.undo())).toEqual(['Ants v Bats']);
  expect((await table.undo()).campaign.nights).toEqual([]);
});

describe('a battle that is begun by hand', () => {
  const ambushes = (night) => ({ ...night, fixtures: night.fixtures.map((one) => ({ ...one, scenario: 'Ambush' })) });
  const { state } = club(100, 110, 200, 210).play(plan()).play(changeNight(ambushes));
  const sides = (...names) =>
    names.map((name) => wonBy(state, name).request.battle.sides.find((side) => side.name === name));
  const begun = (more = {}) => ({ date: DAY, scenario: '', fields: {}, sides: sides('Ants'), ...more });

  test('takes the scenario of the game that it will count as, and gives it up when a side leaves', () => {
    const planned = withSides(state, begun(), sides('Ants', 'Bats'));
    expect(planned.scenario).toBe('Ambush');
    expect(withSides(state, planned, sides('Ants', 'Bats', 'Cats')).scenario).toBe('Ambush');
    expect(withSides(state, planned, sides('Ants')).scenario).toBe('');
  });

  test('keeps a scenario that was typed, and takes none on another day or against another force', () => {
    expect(withSides(state, begun({ scenario: 'Siege' }), sides('Ants', 'Bats')).scenario).toBe('Siege');
    expect(withSides(state, begun({ date: '2026-03-06' }), sides('Ants', 'Bats')).scenario).toBe('');
    expect(withSides(state, begun(), sides('Ants', 'Cats')).scenario).toBe('');
  });
});

test('a fixture whose battle was struck out can be played again', async () => {
  const table = await laptop();
  await table.play(DAY, plan());
  await win(table, 'Ants');
  const state = await table.step('strike', { slot: gameOf(table.seat.state, 'Ants').id, reason: 'Wrong table' });
  expect(gameOf(state, 'Ants').state).toBe('waiting');
  await win(table, 'Bats');
  expect(standingsOf(table.seat.state)[0]).toMatchObject({ name: 'Bats', played: 1 });
});

test('striking out a night leaves its battles, with nothing to review', async () => {
  const table = await laptop();
  const slot = await table.play(DAY, plan());
  await win(table, 'Ants');
  const { campaign } = await table.step('strike', { slot, reason: '' });
  expect([campaign.nights, campaign.battles, await toReview(table)]).toEqual([[], 1, []]);
});

test('a corrected bonus shows what it changes, and moves the standings', async () => {
  const table = await laptop();
  const slot = await table.play(DAY, painting(table, '2'));
  const draft = await table.ask('reopen', { slot });
  draft.request.deeds[0].points = '5';
  expect((await table.ask('preview', { slot, draft })).today).toMatchObject([
    { was: ['Cats +2: Painting'], now: ['Cats +5: Painting'] },
  ]);
  await table.seat.record(draft);
  expect(standingsOf(table.seat.state)[0]).toMatchObject({ name: 'Cats', points: 5 });
});

test('two laptops that plan one night alike and record a table each have one night, all played', async () => {
  const { a, b } = await twoLaptops();
  for (const table of [a, b]) await table.play(DAY, plan());
  await win(a, 'Ants');
  await win(b, 'Dogs');
  await exchange(a, b);
  expect(a.seat.state.campaign.nights).toHaveLength(1);
  expect(gamesOf(a.seat.state).map(({ state }) => state)).toEqual(['played', 'played']);
  expect(await toReview(a)).toEqual([]);
});

test('two different plans of a night go to review, and a battle from the one that lost still counts', async () => {
  const { a, b } = await twoLaptops();
  await a.play(DAY, plan({ absent: ['Bob', 'Cy'] }));
  await win(a, 'Ants');
  await b.play(DAY, plan());
  await exchange(a, b);
  expect(a.seat.state.campaign).toEqual(b.seat.state.campaign);
  expect(a.seat.state.campaign).toMatchObject({ battles: 1, nights: [{ date: DAY }] });
  expect(await toReview(a)).toEqual([expect.stringContaining('which another laptop recorded meanwhile')]);
});

test('a fixture with a different result on each laptop counts once, and goes to review', async () => {
  const a = await laptop();
  await a.play(DAY, plan());
  const b = await a.takeHome();
  await win(a, 'Ants');
  await win(b, 'Bats');
  await exchange(a, b);
  expect(a.seat.state.campaign.battles).toBe(1);
  expect(await toReview(a)).toEqual([expect.stringContaining('changed it in different ways')]);
});

test('a bonus given on both laptops counts once', async () => {
  const { a, b } = await twoLaptops();
  for (const table of [a, b]) await table.play(DAY, painting(table, '2'));
  await exchange(a, b);
  expect(standingsOf(a.seat.state)[0].points).toBe(2);
  expect(await toReview(a)).toEqual([expect.stringContaining('Is it the same, or two?')]);
});

test('a night follows a force that was added on both laptops', async () => {
  const { a, b } = await twoLaptops();
  await a.play(DAY, force('Eels', 'Ed', { id: 'here' }));
  await b.play(DAY, force('Eels', 'Ed', { id: 'there' }));
  await b.play(DAY, plan({ absent: ['Bob', 'Cy', 'Di'] }));
  await win(b, 'Eels');
  await exchange(a, b);
  expect(pairsOf(a.seat.state)).toEqual(['Ants v Eels']);
  expect(gameOf(a.seat.state, 'Eels').state).toBe('played');
});

test('the next season starts with no games, bonuses or awards', async () => {
  const table = await laptop();
  await table.play(DAY, plan(), painting(table, '2'));
  await table.play(DAY, deed({ kind: 'award', subject: table.named('Ann').id, title: 'Best sport', citation: '' }));
  await win(table, 'Ants');
  const campaign = await table.ask('nextSeason', { id: 'second', name: 'Second', survivors: [] });
  const next = await table.club.call('open', { campaign });
  expect(next.campaign).toMatchObject({ nights: [], meetings: [], bonuses: [], awards: [] });
  expect(next.campaign.forces).toHaveLength(4);
});

test('the printed fixtures have each table, its reason, any result and the bye', async () => {
  const table = await laptop();
  await table.play(DAY, plan({ absent: ['Di'] }));
  await win(table, 'Bats');
  const sheet = FORMATS.bbcode.write(await table.ask('report', { request: { kind: 'fixtures' } }));
  for (const words of ['5 Mar 2026', 'Ants', '10 apart in rating', 'Bats won']) expect(sheet).toContain(words);
  expect(sheet).toMatch(/Sitting out.*Cy/);
});

test('pair proposes games without the absent, and saves nothing', async () => {
  const { file } = await laptop();
  const before = await readFile(file, 'utf8');
  const { games, bye } = JSON.parse(await pair(file, { absent: [' di'], json: true }));
  expect(games).toEqual([
    { forces: expect.arrayContaining(['Ants', 'Bats']), why: 'A first meeting; 10 apart in rating.' },
  ]);
  expect(bye).toBe('Cy');
  expect(JSON.parse(await pair(file, { json: true })).bye).toBeNull();
  expect(JSON.parse(await pair(file, { absent: ['Ann', 'Bob', 'Cy', 'Di'], json: true }))).toEqual({
    games: [],
    bye: null,
  });
  expect(await pair(file, { absent: ['Di'] })).toMatch(/^1\. .+ v .+\n.+\nSitting out: Cy$/);
  await expect(pair(file, { absent: ['Zed'] })).rejects.toThrow('No player is called "Zed".');
  expect(await readFile(file, 'utf8')).toBe(before);
});
