import { chmod, lstat, readFile, rename, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bytesOf, checkCampaign, encode } from '../../../../src-main/storage/campaign-format.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

/** A campaign at the club, and the text of its copy at home, each with a note of its own. */
async function diverged() {
  const table = await ashes();
  const home = await table.takeHome();
  await table.write('At the club');
  await home.write('At home');
  return { table, theirs: await home.text() };
}

const BOTH = ['At the club', 'At home'];

test('a copy is told to be the same, older, newer or diverged, and only a merge changes anything', async () => {
  const table = await ashes();
  const relationOf = async (text) => (await table.club.call('openFile', Buffer.from(text))).relation;
  const home = await table.takeHome();
  const common = await home.text();
  expect(await relationOf(common)).toBe('same');
  await home.write('At home');
  expect(await relationOf(await home.text())).toBe('newer');
  await table.write('At the club');
  expect([await relationOf(common), await relationOf(await home.text())]).toEqual(['older', 'diverged']);
  expect(await table.notes()).toEqual(['At the club']);
});

test('a merge takes in the copy that was shown, keeps what was recorded since, and a restore takes it back', async () => {
  const { table, theirs } = await diverged();
  const stale = await table.club.call('openFile', Buffer.from(theirs));
  const { offer } = await table.club.call('openFile', Buffer.from(theirs));
  await expect(table.ask('merge', { offer: stale.offer })).rejects.toThrow('no longer on offer');
  await table.write('Since');
  await table.step('merge', { offer });
  expect(await table.notes()).toEqual([...BOTH, 'Since']);
  const { key } = (await table.ask('backups')).find(({ occasion }) => occasion === 'before merge');
  await table.step('restore', { backup: key });
  expect(await table.notes()).toEqual(['At the club', 'Since']);
});

test('a file named to the host is offered for merging, and left as it is', async () => {
  const { table, theirs } = await diverged();
  const path = join(await scratchFolder(), 'copy.muster.json');
  await writeFile(path, theirs);
  expect(await table.club.openPath(path)).toEqual({ ok: true, value: { id: table.campaign } });
  const { offer } = await table.ask('backupStatus');
  expect(offer.relation).toBe('diverged');
  await table.ask('declineOffer', { offer: offer.offer });
  expect((await table.ask('backupStatus')).offer).toBeUndefined();
  expect(await readFile(path, 'utf8')).toBe(theirs);
});

test('a copy in which a shared entry was edited by hand is refused, since a merge would drop one version', async () => {
  const { table, theirs } = await diverged();
  const edited = Buffer.concat(bytesOf(encode(checkCampaign(JSON.parse(theirs.replaceAll('Inga', 'Ingrid'))))));
  await expect(table.mergeIn(edited)).rejects.toThrow(/edited by hand.*Add Ravens/);
});

test('when a sync tool replaces an open campaign’s file, both sides’ entries are kept and the windows are told', async () => {
  const { table, theirs } = await diverged();
  const events = [] as { version }[];
  table.club.subscribe((event) => events.push(event));
  await writeFile(table.file, theirs);
  await expect(table.undo()).rejects.toThrow('recorded meanwhile');
  expect(events.at(-1)?.version).toBe((await table.ask('open')).version);
  await table.club.restart();
  expect(await table.notes()).toEqual(BOTH);
});

test('an edit by hand to an open campaign’s file is taken in once it is accepted', async () => {
  const table = await ashes();
  const { version } = table.seat;
  await writeFile(table.file, (await table.text()).replaceAll('Inga', 'Ingrid'));
  await expect(table.refresh()).rejects.toThrow('changed outside Muster Roll');
  await table.club.call('acceptAltered', { file: 'Ashes.muster.json' });
  await table.refresh();
  expect(table.named('Ingrid')).toBeDefined();
  expect(table.seat.version).not.toBe(version);
});

test('a file swapped for an older one while the app was closed is noticed, and mended from a backup', async () => {
  const { table, theirs } = await diverged();
  await table.club.restart(() => writeFile(table.file, theirs));
  const { ahead } = await table.ask('backupStatus');
  const { offer } = await table.ask('compareBackup', { backup: ahead.key });
  await table.ask('merge', { offer });
  expect(await table.notes()).toEqual(BOTH);
  expect((await table.ask('backupStatus')).ahead).toBeUndefined();
});

test('an open campaign’s file that is damaged is not overwritten, and its every step is in the backup offered', async () => {
  const { table } = await diverged();
  await writeFile(table.file, '');
  await expect(table.write('Too late')).rejects.toThrow(
    'Ashes.muster.json cannot be opened, and has been left as it is',
  );
  expect(await readFile(table.file, 'utf8')).toBe('');
  await table.ask('recover');
  expect(await table.notes()).toEqual(['At the club']);
});

test('an open campaign’s file that is replaced by another campaign is not overwritten', async () => {
  const { table } = await diverged();
  const other = await (await ashes()).text();
  await writeFile(table.file, other);
  await expect(table.write('Too late')).rejects.toThrow('not in this data folder');
  await table.ask('recover');
  expect([await table.notes(), await readFile(table.file, 'utf8')]).toEqual([['At the club'], other]);
});

test('an open campaign’s file that is removed is written again by the next step', async () => {
  const { table } = await diverged();
  await rm(join(table.club.dataDir, 'campaigns'), { recursive: true });
  await table.write('After');
  await table.club.restart();
  expect(await table.notes()).toEqual(['At the club', 'After']);
});

test('a file that is renamed is followed', async () => {
  const { table } = await diverged();
  await rename(table.file, table.file.replace('Ashes', 'Embers'));
  expect((await table.club.call('home')).campaigns).toHaveLength(1);
  await table.write('After');
  expect(await readFile(table.file.replace('Ashes', 'Embers'), 'utf8')).toContain('After');
});

test('a second file of one campaign is listed apart until it is merged, and then goes to the bin', async () => {
  const { table, theirs } = await diverged();
  const { club } = table;
  const file = 'Ashes (conflicted copy).muster.json';
  await club.restart(() => writeFile(join(club.dataDir, 'campaigns', file), theirs));
  expect(await club.call('last')).toBeNull();
  expect((await club.call('home')).campaigns).toHaveLength(1);
  expect(await club.call('strays')).toMatchObject({ twins: [{ file }] });
  expect(await table.notes()).toEqual(['At the club']);
  await table.ask('merge', { offer: (await club.call('compareTwin', { file })).offer });
  expect(await table.notes()).toEqual(BOTH);
  expect(await club.call('strays')).toMatchObject({ twins: [], bin: [{ file }] });
  expect(await club.call('last')).toBe(table.campaign);
});

test.skipIf(process.platform === 'win32')('a linked file stays linked, and a private one private', async () => {
  const table = await ashes();
  const real = join(await scratchFolder(), 'Ashes.muster.json');
  await table.club.restart(async () => {
    await rename(table.file, real);
    await chmod(real, 0o600);
    await symlink(real, table.file);
  });
  await table.write('Through the link');
  expect([(await lstat(table.file)).isSymbolicLink(), (await stat(real)).mode & 0o777]).toEqual([true, 0o600]);
  expect(await readFile(real, 'utf8')).toContain('Through the link');
});
