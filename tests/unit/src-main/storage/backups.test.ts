import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { battle } from '../../../../scripts/play/moves.ts';
import { testClub } from '../../support/club.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

afterEach(() => vi.useRealTimers());

const fight = battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [11] } });
const listed = async (table) =>
  (await table.ask('backups')).map(({ occasion, summary }) => [occasion, summary.battles]);

function clockAt(time) {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: new Date(time) });
}

async function pathOf({ club }, { key }) {
  const [folder] = (await readdir(join(club.dataDir, 'backups'))).filter((name) => !name.endsWith('.json'));
  return join(club.dataDir, 'backups', folder!, key);
}

async function withStick() {
  const stick = join(await scratchFolder(), 'stick');
  await mkdir(stick);
  const table = await ashes(await testClub(undefined, { chooseFolder: async () => stick }));
  await table.club.call('chooseSecondFolder');
  return { table, stick };
}

test('backups are made before the day’s first change, five minutes after a change, and on closing', async () => {
  clockAt('2026-03-05T19:00');
  const table = await ashes();
  await table.play('2026-03-05', fight);
  expect(await listed(table)).toEqual([['daily', 0]]);
  await vi.advanceTimersByTimeAsync(5 * 60_000);
  expect((await listed(table))[0]).toEqual(['in use', 1]);

  await table.play('2026-03-05', battle({ draw: ['Wolves', 'Ravens'] }));
  vi.setSystemTime(new Date('2026-03-06T19:00'));
  await table.play('2026-03-06', battle({ draw: ['Wolves', 'Ravens'] }));
  expect((await listed(table))[0]).toEqual(['daily', 2]);
  await vi.advanceTimersByTimeAsync(1000);
  await table.club.restart();
  expect((await listed(table))[0]).toEqual(['in use', 3]);
});

test('a campaign that is only looked at gets no more backups', async () => {
  const table = await ashes();
  await table.club.restart();
  const before = await table.ask('backups');
  await table.refresh();
  await table.ask('backupStatus');
  await table.club.restart();
  expect(await table.ask('backups')).toEqual(before);
});

test('a long evening thins the routine backups, but not the day’s first, nor the one made before a restore', async () => {
  clockAt('2026-03-05T12:00');
  const table = await ashes();
  await table.step('restore', { backup: (await table.ask('backups'))[0].key });
  for (let count = 0; count < 14; count++) {
    await table.write(`Note ${count}`);
    await vi.advanceTimersByTimeAsync(5 * 60_000);
  }
  expect((await listed(table)).map(([occasion]) => occasion)).toEqual([
    ...Array(10).fill('in use'),
    'daily',
    'before restore',
  ]);
});

test('a restore brings back the backup’s state, keeps the present, and can be undone', async () => {
  const table = await ashes();
  await table.club.restart();
  const [backup] = await table.ask('backups');
  expect(backup.summary).toMatchObject({
    forces: 2,
    battles: 0,
    last: { title: expect.stringMatching(/^Add Wolves/) },
  });
  const then = await table.refresh();
  await table.play('2026-03-05', fight);
  const now = table.seat.state;
  expect(await table.step('restore', { backup: backup.key })).toEqual(then);
  expect((await listed(table))[0]).toEqual(['before restore', 1]);
  await expect(table.ask('restore', { backup: backup.key })).rejects.toThrow('already as it is');
  expect(await table.undo()).toEqual(now);
});

test('a restore or a merge is refused if its backup cannot be made, but play goes on', async () => {
  const table = await ashes();
  const home = await table.takeHome();
  await home.write('At home');
  await table.club.restart(async () => {
    await rm(join(table.club.dataDir, 'backups'), { recursive: true });
    await writeFile(join(table.club.dataDir, 'backups'), '');
  });
  await expect(table.mergeIn(await home.text())).rejects.toThrow('a backup comes first');
  await table.write('At the club');
  expect(await table.notes()).toEqual(['At the club']);
  expect((await table.ask('backupStatus')).here.problem).toContain('the disk reported a fault');
});

test('a damaged backup is listed as such, and recovery takes the newest good one', async () => {
  const table = await ashes();
  for (const text of ['One', 'Two']) {
    await table.write(text);
    await table.club.restart();
  }
  await writeFile(await pathOf(table, (await table.ask('backups'))[0]), '');
  await rm(table.file);
  const [newest, next] = await table.ask('backups');
  expect(newest.problem).toBe('It is empty.');
  expect((await table.club.call('strays')).missing).toEqual([next]);
  await table.ask('recover');
  expect(await table.notes()).toEqual(['One']);
});

test('the second folder is filled at once, blocks nothing while away, and catches up when it is back', async () => {
  const { table, stick } = await withStick();
  const onStick = async () => (await table.ask('backups')).find(({ inSecondFolder }) => inSecondFolder);
  const status = await table.ask('backupStatus');
  expect(status).toMatchObject({ second: { folder: stick, present: true }, leftLaptop: (await onStick()).at });

  await rename(stick, `${stick} away`);
  await table.play('2026-03-05', fight);
  await table.club.restart();
  expect(await table.ask('backupStatus')).toMatchObject({ second: { present: false }, leftLaptop: status.leftLaptop });

  await rename(`${stick} away`, stick);
  await table.ask('backupStatus');
  expect((await onStick()).summary.battles).toBe(1);
  await table.club.call('forgetSecondFolder');
  expect(await onStick()).toBeUndefined();
});

test('an open folder dialog holds up no Record, and a folder inside the data folder is refused', async () => {
  let choose;
  const table = await ashes(await testClub(undefined, { chooseFolder: () => new Promise((done) => (choose = done)) }));
  const choosing = table.club.call('chooseSecondFolder');
  await table.write('Meanwhile');
  choose(join(table.club.dataDir, 'campaigns'));
  await expect(choosing).rejects.toThrow('outside the data folder');
});

test('no command takes a path', async () => {
  const table = await ashes();
  await expect(table.ask('restore', { backup: '../../campaigns/Ashes.muster.json' })).rejects.toThrow(
    'no longer there',
  );
  for (const command of ['moveToBin', 'takeFromBin', 'compareTwin'])
    await expect(table.club.call(command, { file: '../club.json' })).rejects.toThrow('no longer there');
  await expect(table.club.call('chooseSecondFolder')).rejects.toThrow('--second-copy');
});

test('a deleted campaign goes to the bin, and comes back whole', async () => {
  const table = await ashes();
  const { club } = table;
  const file = await table.ask('deleteCampaign');
  await club.restart();
  expect([(await club.call('home')).campaigns, await club.call('last')]).toEqual([[], null]);
  expect(await club.call('strays')).toMatchObject({ missing: [], bin: [{ file, summary: { name: 'Ashes' } }] });
  const { state } = table.seat;
  await ashes(club);
  await club.call('takeFromBin', { file });
  expect(await table.refresh()).toEqual(state);
  expect((await club.call('home')).campaigns).toHaveLength(2);
});
