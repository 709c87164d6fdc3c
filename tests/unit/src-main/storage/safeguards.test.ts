import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { act, battle } from '../../../../scripts/play/moves.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { rememberSecondFolder } from '../../../../src-main/club/club.ts';
import { CANNOT_MOUNT, smallDisk } from '../../../small-disk.ts';
import { testClub } from '../../support/club.ts';
import { shop } from '../../support/laptops.ts';
import { ashes, scratchFolder, windowOn } from '../../support/table.ts';

afterEach(() => vi.useRealTimers());

const clockAt = (time) => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: new Date(time) });
const fight = battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [2] } });

async function stickFolder() {
  const stick = join(await scratchFolder(), 'stick');
  await mkdir(stick);
  return stick;
}

/** As the command line does at every start. */
const startWith = (table, stick, meanwhile = async () => {}) =>
  table.club.restart(async () => {
    await meanwhile();
    await rememberSecondFolder(table.club.dataDir, stick);
  });

test('a backup with entries that the campaign lacks outlasts an evening’s play, and so does its warning', async () => {
  clockAt('2026-03-05T12:00');
  const table = await shop();
  const older = await table.text();
  await table.play('2026-03-05', fight);
  await vi.advanceTimersByTimeAsync(1000);
  await table.club.restart(() => writeFile(table.file, older));
  await table.refresh();
  for (let count = 0; count < 14; count++) {
    await table.write(`Note ${count}`);
    await vi.advanceTimersByTimeAsync(5 * 60_000);
  }
  expect((await table.ask('backups')).at(-1).occasion).toBe('daily');
  const { ahead } = await table.ask('backupStatus');
  await table.ask('merge', { offer: (await table.ask('compareBackup', { backup: ahead.key })).offer });
  expect((await table.refresh()).campaign.battles).toBe(1);
});

async function withDigitChanged() {
  const table = await shop();
  await table.play('2026-02-01', act('Ulf', 'buy'));
  const altered = (await table.text()).replace(/("kind":"counter"[^}]*"by":)-10/, '$1-50');
  await table.club.restart(() => writeFile(table.file, altered));
  return { table, altered };
}

const VERDICT = 'It has been changed outside Muster Roll, in entry 4, "Ulf: Buy a sword".';

test('one changed digit is named by Home and by check, and the backup puts it right', async () => {
  const { table } = await withDigitChanged();
  await expect(check(table.file)).rejects.toThrow(
    `${VERDICT} Open it in the app: Home offers its backup, or to accept it`,
  );
  expect((await table.club.call('strays')).damaged).toMatchObject([{ problem: VERDICT, isAltered: true, backup: {} }]);
  await table.ask('recover');
  await table.refresh();
  expect(table.named('Ravens').counters.gold).toBe(90);
});

test('or the file can be accepted as it is, here or on a laptop that has no other copy', async () => {
  const { table, altered } = await withDigitChanged();
  const elsewhere = await testClub();
  await expect(elsewhere.call('openFile', Buffer.from(altered))).rejects.toThrow(VERDICT);
  for (const club of [table.club, elsewhere]) {
    const accepted = await windowOn(club, await club.call('acceptAltered', { file: 'Ashes.muster.json' }));
    expect(accepted.named('Ravens').counters.gold).toBe(50);
    expect(await check(accepted.file)).toMatch(/^A sound campaign/);
  }
});

test('a changed digit in the rules that it began with is named too', async () => {
  const table = await shop();
  await writeFile(table.file, (await table.text()).replace('"start":100', '"start":900'));
  await expect(check(table.file)).rejects.toThrow('in the name or rules that it began with');
});

async function expectNotThere(table, stick, { leftLaptop }) {
  await table.play('2026-03-05', fight);
  await startWith(table, stick);
  expect(await table.ask('backupStatus')).toMatchObject({ second: { present: false }, leftLaptop });
  expect(await readdir(stick)).toEqual([]);
}

test('the empty folder that a stick leaves behind is not the second folder', async () => {
  const table = await shop();
  const stick = await stickFolder();
  await startWith(table, stick);
  const status = await table.ask('backupStatus');
  await startWith(table, stick, () => rename(stick, `${stick} out`).then(() => mkdir(stick)));
  await expectNotThere(table, stick, status);
  await startWith(table, stick, () => rm(stick, { recursive: true }).then(() => rename(`${stick} out`, stick)));
  expect((await table.ask('backupStatus')).second.present).toBe(true);
  expect((await table.ask('backups')).find(({ inSecondFolder }) => inSecondFolder).summary.battles).toBe(1);
});

test('nor is a real mount point with nothing mounted on it', async ({ skip }) => {
  const stick = await stickFolder();
  const disk = smallDisk(stick) ?? skip(CANNOT_MOUNT);
  const table = await shop();
  const status = await startWith(table, stick)
    .then(() => table.ask('backupStatus'))
    .finally(disk.unmount);
  expect(status.second.present).toBe(true);
  await expectNotThere(table, stick, status);
});

test('the stick catches up although the clock once ran years ahead', async () => {
  clockAt('2036-03-05T19:00');
  const table = await shop();
  const stick = await stickFolder();
  await startWith(table, stick);
  await table.ask('backupStatus');
  await rename(stick, `${stick} out`);
  vi.setSystemTime(new Date('2026-03-05T19:00'));
  await table.play('2026-03-05', fight);
  await table.club.restart(() => rename(`${stick} out`, stick));
  expect((await table.ask('backupStatus')).leftLaptop).toMatch(/^2026/);
  const onStick = (await table.ask('backups')).filter(({ inSecondFolder }) => inSecondFolder);
  expect(onStick.map(({ summary }) => summary.battles).sort()).toEqual([0, 1]);
});

test('a copy is said to have left the laptop only if its dialog was not cancelled', async () => {
  let chosen: string | null = null;
  const table = await ashes(await testClub(undefined, { saveFile: async () => chosen }));
  await table.ask('saveBackup', { name: 'Ashes.muster.json' });
  expect((await table.ask('backupStatus')).leftLaptop).toBeUndefined();
  chosen = 'Ashes.muster.json';
  await table.ask('saveBackup', { name: 'Ashes.muster.json' });
  expect((await table.ask('backupStatus')).leftLaptop).toBeDefined();
});

test('an unfinished battle goes into the backups, and comes back with the campaign', async () => {
  const table = await shop();
  await table.club.restart();
  const draft = table.draft('2026-02-01', fight);
  await table.keep(draft);
  await table.club.restart(async () => {
    for (const folder of ['drafts', 'campaigns']) await rm(join(table.club.dataDir, folder), { recursive: true });
  });
  await table.ask('recover');
  expect((await table.ask('open')).drafts).toEqual([draft]);
  expect((await (await table.takeHome()).ask('open')).drafts).toEqual([draft]);
  expect(JSON.parse(await readFile(table.file, 'utf8')).drafts).toBeUndefined();
});

test('a fresh copy of a deleted example is not taken for a swapped file, and opens again as itself', async () => {
  const club = await testClub();
  const open = () => club.call('openExample', { game: 'crusade-of-vengeance' });
  const first = await windowOn(club, await open());
  await first.write('Mine');
  await club.restart();
  await first.ask('deleteCampaign');
  const fresh = await windowOn(club, await open());
  expect((await fresh.ask('backupStatus')).ahead).toBeUndefined();
  expect(await open()).toBe(fresh.campaign);
});
