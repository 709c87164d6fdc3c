import { expect, test } from 'vitest';
import { act, battle, closePeriod, editForce, force, recruit, settle } from '../../../../scripts/play/moves.ts';
import { fateOf } from '../../../../shared/model/holders.ts';
import { exchange, shop, twoLaptops } from '../../support/laptops.ts';

const DAY = '2026-02-01';
const lost = (fell = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell });
const marks = (table, name) => table.named(name).marks.map(({ label }) => label);
const wins = (table) => table.named('Wolves').record.win;
const answer = async (table, answer) =>
  table.step('answerDouble', { slot: (await table.ask('review'))[0].slot, answer });
const namesOf = ({ seat }, kind) =>
  [...seat.state.holders.values()].filter((one) => one.kind === kind).map(({ name }) => name);

async function recordedOnBoth(onA, onB = onA) {
  const { a, b } = await twoLaptops();
  const slot = await a.play(DAY, ...onA);
  await b.play(DAY, ...onB);
  return { a, b, slot, merge: () => exchange(a, b) };
}

test('a battle that both laptops recorded counts once, and review asks whether it is the same', async () => {
  const { a, b, merge } = await recordedOnBoth([lost({ Ulf: [2] })]);
  await merge();
  expect([wins(a), marks(a, 'Ulf')]).toEqual([1, ['Limp']]);
  expect(b.seat.state).toEqual(a.seat.state);
  expect(await a.ask('review')).toMatchObject([{ title: 'Wolves v Ravens', double: {} }]);
  const { entries } = await a.ask('chronicle', { skip: 0, take: 2 });
  expect(entries.map(({ isDouble }) => isDouble)).toEqual([true, false]);
});

test.each([
  ['same', 1, ['Limp']],
  ['instead', 1, ['Dazed']],
  ['two', 2, ['Limp', 'Dazed']],
])('the answer "%s" settles it, travels to the other laptop, and can be undone', async (reply, won, wounds) => {
  const { a, b, merge } = await recordedOnBoth([lost({ Ulf: [2] })], [lost({ Ulf: [3] })]);
  await merge();
  const asked = await a.ask('review');
  await answer(a, reply);
  await b.mergeIn(await a.text());
  for (const table of [a, b])
    expect([wins(table), marks(table, 'Ulf'), await table.ask('review')]).toEqual([won, wounds, []]);
  await a.undo();
  expect([wins(a), await a.ask('review')]).toEqual([1, asked]);
});

test('two such battles that were typed in turn are two, even in a campaign that has been merged', async () => {
  const { a, merge } = await recordedOnBoth([act('Ulf', 'buy')], [act('Bran', 'buy')]);
  await merge();
  for (let count = 0; count < 2; count++) await a.play(DAY, lost());
  expect([wins(a), await a.ask('review')]).toEqual([2, []]);
});

test('correcting the result of the battle that counts does not bring the other to life', async () => {
  const { a, slot, merge } = await recordedOnBoth([lost()]);
  await merge();
  const draft = await a.ask('reopen', { slot });
  for (const side of draft.request.battle.sides) side.result = 'draw';
  await a.seat.record(draft);
  expect(a.named('Wolves').record).toEqual({ win: 0, draw: 1, loss: 0 });
});

test('two swords bought here and one there make two, and one question', async () => {
  const { a, merge } = await recordedOnBoth([act('Ulf', 'buy')]);
  await a.play(DAY, act('Ulf', 'buy'));
  await merge();
  expect([a.named('Ravens').counters.gold, a.named('Ulf').items.length]).toEqual([80, 2]);
  expect(await a.ask('review')).toMatchObject([{ double: {} }]);
});

test('a captive of a battle that both recorded can have been freed on either laptop', async () => {
  const { a, b, merge } = await recordedOnBoth([lost({ Ulf: [4] })]);
  await b.play(DAY, settle('Ulf', 'held', 'free'));
  await merge();
  expect(fateOf(a.named('Ulf'))).toBe('active');
  await answer(a, 'same');
  expect([fateOf(a.named('Ulf')), await a.ask('review')]).toEqual(['active', []]);
});

test('a force and a recruit that both laptops added are one each, and keep what either did with them', async () => {
  const { a, b } = await twoLaptops();
  for (const [table, id] of [
    [a, 'here'],
    [b, 'there'],
  ] as const) {
    await table.play(DAY, force('Crows', 'Cy', { id: `crows-${id}` }));
    await table.play(DAY, recruit('Crows', id === 'here' ? 'Odo' : 'odo ', { id: `odo-${id}`, stats: '3 4' }));
  }
  const fight = await b.play(DAY, battle({ win: ['Wolves'], loss: ['Crows'], fell: { odo: [2] } }));
  await exchange(a, b);
  expect([namesOf(a, 'force'), namesOf(a, 'player')]).toEqual([
    ['Ravens', 'Wolves', 'Crows'],
    ['Ann', 'Bob', 'Cy'],
  ]);
  expect([a.named('Crows').members, marks(a, 'Odo')]).toEqual([['odo-here'], ['Limp']]);
  expect(await a.ask('review')).toMatchObject([{ title: 'Crows', double: { rows: [{ length: 2 }, { length: 2 }] } }]);
  await a.correct(fight, [3]);
  expect(marks(a, 'Odo')).toEqual(['Dazed']);
});

test('a new player who brings a different force to each laptop is one player', async () => {
  const { a, merge } = await recordedOnBoth([force('Crows', 'Cy')], [force('Owls', 'cy')]);
  await merge();
  expect(namesOf(a, 'player')).toEqual(['Ann', 'Bob', 'Cy']);
  expect([a.named('Owls').player, await a.ask('review')]).toEqual([a.named('Crows').player, []]);
});

test('a period that both closed is closed once, and an injury from the next period lasts through it', async () => {
  const { a, b } = await twoLaptops();
  await a.play(DAY, closePeriod('Round 2'));
  await a.play('2026-02-08', lost({ Ulf: [3] }));
  await b.play(DAY, closePeriod('Round 2'));
  await exchange(a, b);
  expect([a.seat.state.campaign.periods, marks(a, 'Ulf')]).toEqual([['Round 1', 'Round 2'], ['Dazed']]);
  expect(await a.ask('review')).toEqual([]);
});

test('a period that was closed under two names is closed once, and asked about', async () => {
  const { a, merge } = await recordedOnBoth([closePeriod('Spring')], [closePeriod('Round 2')]);
  await merge();
  await answer(a, 'instead');
  expect(a.seat.state.campaign.periods).toEqual(['Round 1', 'Round 2']);
});

test('a battle recorded without knowing of a close goes before it, with its recruit, and stays there', async () => {
  const { a, b } = await twoLaptops();
  await a.play(DAY, closePeriod('Round 2'));
  await b.play(DAY, recruit('Ravens', 'Odo', { stats: '3 4' }));
  const fight = await b.play(DAY, lost({ Odo: [3], Ulf: [2] }));
  await exchange(a, b);
  const order = async () =>
    (await a.ask('chronicle', { skip: 0, take: 3 })).entries.map(({ title, period }) => `${period}: ${title}`);
  const expected = ['Round 1: Close Round 1', 'Round 1: Wolves v Ravens', 'Round 1: Odo joins Ravens'];
  expect([await order(), marks(a, 'Odo'), await a.ask('review')]).toEqual([expected, [], []]);
  await a.correct(fight, [3]);
  expect([await order(), marks(a, 'Ulf')]).toEqual([expected, []]);
  await a.undo();
  expect([await order(), marks(a, 'Ulf')]).toEqual([expected, ['Limp']]);
});

test('two laptops that give one force different teams are told which was overruled', async () => {
  const { a, merge } = await recordedOnBoth(
    [editForce('Ravens', { team: 'North' })],
    [editForce('Ravens', { team: 'South' })],
  );
  await merge();
  const [item, ...others] = await a.ask('review');
  expect([a.named('Ravens').team, item.objections, others]).toEqual([
    'South',
    [expect.stringMatching(/overrules.*North/)],
    [],
  ]);
  await a.step('accept', { slot: item.slot });
  expect(await a.ask('review')).toEqual([]);
});

test('each step says which laptop made it, and what it had seen', async () => {
  const a = await shop();
  const b = await a.takeHome();
  for (const table of [a, b]) await table.write('Apart');
  await a.mergeIn(await b.text());
  await a.write('After both');
  const [common, one, other, last] = JSON.parse(await a.text())
    .journal.slice(-4)
    .map(({ step }) => step);
  expect([one.after, other.after, last.after]).toEqual([[common.id], [common.id], [one.id, other.id]]);
  expect(one.by.laptop).not.toBe(other.by.laptop);
  expect(last.by).toEqual(common.by);
});
