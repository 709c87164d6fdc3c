import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { CANNOT_MOUNT, smallDisk } from '../../../small-disk.ts';
import { testClub } from '../../support/club.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

// Only Windows holds up a rename, and no healthy disk returns other bytes, so those two faults are injected.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, rename: vi.fn(real.rename), writeFile: vi.fn(real.writeFile) };
});
const real = await vi.importActual<typeof fs>('node:fs/promises');
afterEach(() => void vi.resetAllMocks());

async function onSmallDisk({ skip }) {
  const folder = await scratchFolder();
  const disk = smallDisk(folder) ?? skip(CANNOT_MOUNT);
  onTestFinished(disk.unmount);
  const table = await ashes(await testClub(folder));
  await table.club.restart();
  return { disk, table };
}

/** Refuses to replace the file for as long as `holding` says so. */
function holdUp(file, holding) {
  vi.mocked(fs.rename).mockImplementation(async (from, to) => {
    if (to === file && (await holding())) throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
    return real.rename(from, to);
  });
}

async function expectRefusedThenSaved(table, sentence, mend) {
  const before = await fs.readFile(table.file, 'utf8');
  await expect(table.write('Once')).rejects.toThrow(sentence);
  expect(await table.notes()).toEqual([]);
  expect(await fs.readFile(table.file, 'utf8')).toBe(before);
  expect((await fs.readdir(join(table.file, '..'))).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  await mend();
  await table.write('Once');
  await table.club.restart();
  expect(await table.notes()).toEqual(['Once']);
}

test('a full disk is named, loses nothing, and the step can be tried again', async (context) => {
  const { disk, table } = await onSmallDisk(context);
  await disk.fill();
  await expectRefusedThenSaved(table, 'Nothing was saved, because the disk is full.', disk.free);
});

test('a read-only disk can be read, is named on writing, and the step can be tried again', async (context) => {
  const { disk, table } = await onSmallDisk(context);
  await table.club.restart(async () => void disk.remount('ro'));
  expect((await table.club.call('home')).campaigns).toHaveLength(1);
  await expectRefusedThenSaved(table, 'the folder is read-only', () => disk.remount('rw'));
});

test('a folder without the right to write is named', async ({ skip }) => {
  skip(!process.getuid?.(), 'permissions do not bind root, and Windows has others');
  const table = await ashes();
  await fs.chmod(join(table.file, '..'), 0o555);
  await expectRefusedThenSaved(table, 'the folder is read-only', () => fs.chmod(join(table.file, '..'), 0o755));
});

test('a rename that is held up for a moment goes through', async () => {
  const table = await ashes();
  let attempts = 0;
  holdUp(table.file, () => ++attempts < 3);
  await table.write('Patience');
  expect([attempts, await table.notes()]).toEqual([3, ['Patience']]);
});

test('a rename that stays held up is named, and the step can be tried again', async () => {
  const table = await ashes();
  let held = true;
  holdUp(table.file, () => held);
  await expectRefusedThenSaved(table, 'such as a sync tool', () => (held = false));
});

test('what a sync tool writes while it holds up the rename is not overwritten', async () => {
  const table = await ashes();
  const home = await table.takeHome();
  await home.write('At home');
  const theirs = [await home.text()];
  holdUp(table.file, () => theirs.length > 0 && real.writeFile(table.file, theirs.pop()!).then(() => true));
  await expect(table.write('At the club')).rejects.toThrow('another program has just changed the file');
  await table.write('At the club');
  expect(await table.notes()).toEqual(['At home', 'At the club']);
});

test('a backup that reads back differently does not count', async () => {
  const table = await ashes();
  const before = await table.ask('backups');
  vi.mocked(fs.writeFile).mockImplementation((path, data, options) =>
    real.writeFile(path, `${path}`.includes('in use') ? 'Something else' : data, options),
  );
  await table.text();
  expect(await table.ask('backups')).toEqual(before);
  expect((await table.ask('backupStatus')).here.problem).toContain('different from what was written');
});

test('a Record does not wait for a draft or a backup that is stuck on its way to the disk', async () => {
  const table = await ashes();
  let release;
  const stuck = new Promise((done) => (release = done));
  vi.mocked(fs.writeFile).mockImplementation(async (path, data, options) => {
    if (/drafts|backups/.test(`${path}`)) await stuck;
    return real.writeFile(path, data, options);
  });
  const saving = table.keep(table.draft('2026-01-01'));
  await table.text();
  await table.write('Unhindered');
  expect(await fs.readFile(table.file, 'utf8')).toContain('Unhindered');
  release();
  await saving;
});
