import { expect, test } from 'vitest';
import { battle, edit, editForce, force, recruit } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { stateFrom } from '../../../../shared/model/patch.ts';
import { forcesOf } from '../../../../shared/model/state.ts';
import { testClub } from '../../support/club.ts';
import { shop, twoLaptops } from '../../support/laptops.ts';
import { windowOn } from '../../support/table.ts';

const lost = (fell = {}, more = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell, ...more });
const battles = (table) => table.seat.state.campaign.battles;
const THREE = Array(3).fill('Wolves v Ravens');

/** A has merged B's three battles, and then gone back to before the merge. */
async function mergedThenRestored() {
  const { a, b } = await twoLaptops();
  for (const day of [1, 2, 3]) await b.play(`2026-02-0${day}`, lost());
  await a.mergeIn(await b.text());
  await a.step('restore', { backup: (await a.ask('backups')).find(({ occasion }) => occasion === 'before merge').key });
  expect(battles(a)).toBe(0);
  return { a, b };
}

test('a laptop keeps the battles that only another’s restore took out, and is told which they are', async () => {
  const { a, b } = await mergedThenRestored();
  expect(await b.mergeIn(await a.text())).toMatchObject({ relation: 'newer', keeps: THREE, removes: [] });
  expect([battles(b), await b.ask('review')]).toEqual([3, []]);
  expect(await a.mergeIn(await b.text())).toMatchObject({ adds: THREE });
  expect(battles(a)).toBe(3);
});

test('it can let the restore stand instead', async () => {
  const { a, b } = await mergedThenRestored();
  await b.mergeIn(await a.text(), { keepsRestored: false });
  expect(battles(b)).toBe(0);
});

test('the laptop that restored can merge the same file again, as often as it restores', async () => {
  const { a, b } = await mergedThenRestored();
  for (let round = 0; round < 2; round++) {
    expect(await a.mergeIn(await b.text())).toMatchObject({ relation: 'older', adds: THREE });
    expect(battles(a)).toBe(3);
    await a.step('restore', {
      backup: (await a.ask('backups')).find(({ occasion }) => occasion === 'before merge').key,
    });
    expect(battles(a)).toBe(0);
  }
});

test('what a person struck out or corrected is named as removed or changed, and stays so', async () => {
  const a = await shop();
  const fight = await a.play('2026-02-01', lost({ Ulf: [2] }));
  const note = await a.write('Wrong');
  const b = await a.takeHome();
  await a.correct(fight, [5]);
  await a.step('strike', { slot: note, reason: '' });
  expect(await b.mergeIn(await a.text())).toMatchObject({ removes: ['Note'], changes: ['Wolves v Ravens'], keeps: [] });
  expect(await b.notes()).toEqual([]);
});

test('a file from Back up now can be gone back to, and that can be undone', async () => {
  const table = await shop();
  const file = Buffer.from(await table.text());
  const good = table.seat.state;
  await table.play('2026-02-01', lost({ Ulf: [1] }));
  const { relation, offer } = await table.club.call('openFile', file);
  expect(relation).toBe('older');
  expect((await table.ask('previewRestore', { offer })).entries).toEqual([
    { title: 'Wolves v Ravens', provenance: 'Removed by a restore' },
  ]);
  expect(await table.step('restore', { offer })).toEqual(good);
  await table.undo();
  expect(table.named('Ulf').gone).toBe('Dead');
});

test('a correction is refused if another tab has struck the entry out meanwhile', async () => {
  const table = await shop();
  const slot = await table.play('2026-02-01', lost({ Ulf: [2] }));
  const draft = await table.withDice(slot, [5]);
  await table.step('strike', { slot, reason: '' });
  await expect(table.ask('preview', { slot, draft })).rejects.toThrow('struck out');
  await expect(table.seat.record(draft)).rejects.toThrow('struck out');
  expect(battles(table)).toBe(0);
});

test('an unfinished correction still saves after a restore and its Undo have left the battle as it was', async () => {
  const table = await shop();
  const slot = await table.play('2026-02-01', lost({ Ulf: [2] }));
  const draft = await table.withDice(slot, [1]);
  await table.step('restore', { backup: (await table.ask('backups')).at(-1).key });
  await table.undo();
  await table.seat.record(draft);
  expect(table.named('Ulf').gone).toBe('Dead');
});

test('correcting a death to a recovery lists the battles that were missed because of it, and no other', async () => {
  const table = await shop();
  await table.play('2026-01-20', lost({}, { benched: ['Ulf'] }));
  const fatal = await table.play('2026-02-01', lost({ Ulf: [1] }));
  const missed = [
    await table.play('2026-02-08', lost()),
    await table.play('2026-02-15', lost({}, { benched: ['Inga'] })),
  ];
  await table.correct(fatal, [5]);
  await table.play('2026-02-22', lost({}, { benched: ['Ulf'] }));
  const objections = ['Ulf missed this battle, but could have played after all.'];
  expect(await table.ask('review')).toMatchObject(missed.map((slot) => ({ slot, objections })));
  await table.step('accept', { slot: missed[0] });
  expect(await table.ask('review')).toMatchObject([{ slot: missed[1] }]);
});

test.each([
  [editForce('Ravens', { player: 'Bob' }), 'Played by Bob', 'Played by Ann'],
  [editForce('Ravens', { team: 'North' }), 'Team: North', 'Team: none'],
  [editForce('Ravens', { notes: 'Exiles' }), 'Background: Exiles', 'Background: none'],
  [edit('Ulf', { type: 'Scout' }), 'Type: Scout', 'Type: none'],
  [edit('Ulf', { cost: '35' }), 'Cost 35', 'Cost 0'],
])('the preview of striking out an edit shows it: %#', async (move, was, now) => {
  const table = await shop();
  const slot = await table.play('2026-02-01', move);
  expect((await table.ask('preview', { slot })).today).toMatchObject([{ was: [was], now: [now] }]);
});

test('a new campaign has nothing to undo, and keeps its scoring', async () => {
  const club = await testClub();
  const scoring = { win: 5, draw: 2, loss: 1 };
  const table = await windowOn(
    club,
    await club.call('create', { name: 'Ashes', rules: 'mousillon', settings: {}, scoring }),
  );
  expect((await table.ask('open')).undo).toBeUndefined();
  await expect(table.undo()).rejects.toThrow('nothing to undo');
  expect((await Seat.take(club.call, table.campaign)).state.campaign.scoring).toEqual(scoring);
});

test('a struck-out battle stays in the chronicle of each of its forces', async () => {
  const table = await shop();
  const slot = await table.play('2026-02-01', lost());
  await table.step('strike', { slot, reason: '' });
  const { entries } = await table.ask('chronicle', { about: table.named('Ravens').id, skip: 0, take: 1 });
  expect(entries).toMatchObject([{ slot, empty: true }]);
});

test('a double-click on Start the next season starts one', async () => {
  const table = await shop();
  const input = { id: 'next', name: 'Next', survivors: [] };
  await Promise.all([table.ask('nextSeason', input), table.ask('nextSeason', input)]);
  expect((await table.club.call('home')).campaigns.map(({ name }) => name).sort()).toEqual(['Ashes', 'Next']);
});

test('a club with more survivors than one entry can hold starts its next season whole, with nothing to undo', async () => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'Waaagh', 'crusade-of-vengeance');
  for (const name of ['Goffs', 'Snakebites', 'Deathskulls']) {
    await seat.play(
      force(name, `${name}’ boss`),
      recruit(name, `${name} 0`, { stats: '4 2 3 4 1 2 2 7 6+' }),
      (page) => {
        const { deeds } = page.draft.request;
        const first = deeds.at(-1);
        for (let at = 1; at < 700; at++)
          deeds.push({ ...first, key: `boy${at}`, id: `${first.id}${at}`, name: `${name} ${at}` });
        page.redraw();
      },
    );
  }
  const survivors = forcesOf(seat.state).flatMap(({ members }) => members);
  await club.call('nextSeason', { campaign: seat.campaign, id: 'next', name: 'Next', survivors });
  await club.restart();
  const next = await club.call('open', { campaign: 'next' });
  expect(forcesOf(stateFrom(next)).flatMap(({ members }) => members)).toEqual(survivors);
  expect([survivors.length, next.undo, await club.call('review', { campaign: 'next' })]).toEqual([2100, undefined, []]);
});
