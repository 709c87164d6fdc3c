import { expect, test } from 'vitest';
import { battle, settle } from '../../../../scripts/play/moves.ts';
import { fingerprint } from '../../../../shared/base/hash.ts';
import { ashes } from '../../support/table.ts';

const lost = (fell = {}, more = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell, ...more });
const RANSOM = ['Ulf: No longer held by Wolves', 'Ravens: −30 gold crowns', 'Wolves: +30 gold crowns'];

async function ransomedNeedlessly() {
  const table = await ashes();
  const fight = await table.play('2026-02-01', lost({ Ulf: [61] }));
  const ransom = await table.play('2026-02-02', settle('Ulf', 'captive', 'ransom', 30));
  await table.correct(fight, [4, 4]);
  return { table, fight, ransom };
}

test('the ransom of a free man gives one reason, counts for nothing and cannot be reopened', async () => {
  const { table } = await ransomedNeedlessly();
  expect(await table.ask('review')).toMatchObject([
    {
      held: [{ because: 'Ulf is free at that point.', summary: RANSOM }],
      objections: [],
      was: [],
      counts: 'none',
      canReopen: false,
      canStrike: true,
    },
  ]);
});

test('what is left held back counts again when the correction is taken back', async () => {
  const { table, fight, ransom } = await ransomedNeedlessly();
  await table.step('accept', { slot: ransom });
  expect(table.named('Ravens').counters.gold).toBe(100);
  await table.correct(fight, [6, 1]);
  expect(table.named('Ravens').counters.gold).toBe(70);
});

test('a review is saved as a hash with no wording in it, so that a later version’s sentences leave it standing', async () => {
  const { table, ransom } = await ransomedNeedlessly();
  await table.step('accept', { slot: ransom });
  const partsHeld = [0];
  const objections = 1;
  const replayedChanges = fingerprint([]);
  const { accepted } = JSON.parse(await table.text()).journal.at(-1).content;
  expect(accepted).toBe(fingerprint([partsHeld, objections, replayedChanges]));
});

test('an advance that is no longer earned still counts, and cannot be reopened', async () => {
  const table = await ashes();
  const fight = await table.play('2026-02-01', lost({}, { after: { Bran: [{ 'Enemies put out': 3 }] } }));
  await table.play('2026-02-02', settle('Bran', 'advance', 'roll', 44, 1));
  await table.step('strike', { slot: fight, reason: '' });
  expect(await table.ask('review')).toMatchObject([
    {
      held: [],
      objections: ['Bran has not earned this at that point: Advance (+1 I).'],
      was: [expect.stringContaining('+1 I')],
      counts: 'all',
      canReopen: false,
    },
  ]);
});

test('a battle that is partly held back can be reopened, and is told from another of that day', async () => {
  const table = await ashes();
  const first = await table.play('2026-02-01', lost({ Inga: [44] }));
  await table.play('2026-02-01', lost({ Inga: [22] }, { scenario: 'Brawl at the gate' }));
  await table.correct(first, [1, 1]);
  expect(await table.ask('review')).toMatchObject([
    {
      date: '2026-02-01',
      details: ['Brawl at the gate', 'battle 2 of their 2 that day'],
      counts: 'some',
      canReopen: true,
    },
  ]);
});
