import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { GREY_SQUARE } from '../../../../scripts/samples/picture.ts';
import { merge } from '../../../../src-main/cli/merge.ts';
import { rememberSecondFolder } from '../../../../src-main/club/club.ts';
import { decode } from '../../../../src-main/storage/campaign-format.ts';
import { bytesWithout } from '../../../../src-main/storage/erasing.ts';
import { CANNOT_MOUNT, smallDisk } from '../../../small-disk.ts';
import { opened } from '../../support/format-1.ts';
import { sample } from '../../support/format-2.ts';
import { exchange, shop } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { scratchFolder, windowOn } from '../../support/table.ts';

const FACE = tinyJpeg('A face that wants to be forgotten'.repeat(400));
const OTHER = tinyJpeg('A painted model');

async function portrait(table, name, jpeg) {
  const picture = await table.ask('addPicture', { jpeg });
  await table.play('2026-02-01', deed({ kind: 'emblem', subject: table.named(name).id, picture }));
  return picture;
}

/** Ulf's portrait is the face, and Inga's another picture. Both are in a backup. */
async function withFace(table?) {
  table ??= await shop();
  const id = await portrait(table, 'Ulf', FACE);
  const other = await portrait(table, 'Inga', OTHER);
  await table.club.restart();
  await table.refresh();
  return { table, id, other, remove: () => table.step('removePicture', { id }) };
}

/** The files under a folder that hold the start of a picture, in any form. */
async function holders(folder, jpeg = FACE) {
  const start = jpeg.slice(0, 400);
  const forms = [Buffer.from(start), Buffer.from(start, 'utf16le'), Buffer.from(start, 'base64')];
  const found: string[] = [];
  for (const name of await readdir(folder, { recursive: true })) {
    const bytes = await readFile(join(folder, name)).catch(() => Buffer.alloc(0));
    if (forms.some((form) => bytes.includes(form))) found.push(name);
  }
  return found;
}

async function withStick(stick?) {
  const table = await shop();
  stick ??= join(await scratchFolder(), 'stick');
  await mkdir(stick, { recursive: true });
  await table.club.restart(() => rememberSecondFolder(table.club.dataDir, stick));
  return { ...(await withFace(table)), stick };
}

test('Remove erases a picture from the campaign, its backups and the second folder, and leaves all else', async () => {
  const { table, stick, id, other, remove } = await withStick();
  const backups = await table.ask('backups');
  expect(await holders(stick)).not.toEqual([]);
  await remove();
  expect(await holders(table.club.dataDir)).toEqual([]);
  expect(await holders(stick)).toEqual([]);
  expect(await table.ask('picture', { id })).toBeNull();
  expect(await table.ask('picture', { id: other })).toContain(OTHER);
  expect(await table.ask('backups')).toEqual(expect.arrayContaining(backups));
  const rewritten = await holders(stick, OTHER);
  expect(rewritten).not.toEqual([]);
  for (const name of rewritten) {
    const laidOutAgain = JSON.stringify(JSON.parse(await readFile(join(stick, name), 'utf8')), null, 1);
    expect(decode(Buffer.from(laidOutAgain)).file.id, 'its seals fit').toBe(table.campaign);
  }
});

test('it goes from the bin, twins, and files that are cut short, laid out again or altered, which stay as sound as they were', async () => {
  const { table, remove } = await withFace();
  const text = await table.text();
  const bin = join(table.club.dataDir, 'bin');
  await mkdir(bin);
  const files = {
    whole: text,
    cut: text.slice(0, text.indexOf(FACE) + 1000),
    wide: Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`, 'utf16le'),
    altered: text.replaceAll('A portrait of Ulf', 'A portrait of Olaf'),
  };
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(bin, `${name}.muster.json`), bytes);
  await writeFile(join(bin, '.left.muster.json.0123abcd.tmp'), text);
  await copyFile(table.file, table.file.replace('Ashes', 'Ashes copy'));
  await remove();
  expect(await holders(table.club.dataDir)).toEqual([]);
  const strays = await table.club.call('strays');
  expect(strays.twins).toHaveLength(1);
  const sound = strays.bin.filter(({ summary }) => summary).map(({ file }) => file);
  expect(sound.sort()).toEqual(['whole.muster.json', 'wide.muster.json']);
});

test('it goes from the kept original of format 2, which stays in format 2, and from one that is opened later', async () => {
  const original = await sample('mordheim.muster');
  const table = await opened(original);
  await table.step('removePicture', { id: table.named('The Night Watch').emblem['picture'] });
  expect(await holders(table.club.dataDir, GREY_SQUARE)).toEqual([]);
  const [folder] = (await readdir(join(table.club.dataDir, 'backups'))).filter((name) => !name.endsWith('.json'));
  const backups = join(table.club.dataDir, 'backups', folder!);
  const kept = await readFile(
    join(
      backups,
      (await readdir(backups)).find((name) => name.includes('upgrade'))!,
    ),
  );
  expect(JSON.parse(kept.toString()).format).toBe(2);
  expect(decode(kept).file.journal).toHaveLength(JSON.parse(original).journal.length);

  await table.club.restart(async () => {
    for (const name of ['campaigns', 'backups']) await rm(join(table.club.dataDir, name), { recursive: true });
  });
  await table.club.call('openFile', Buffer.from(original));
  await table.club.restart();
  expect(await holders(table.club.dataDir, GREY_SQUARE)).toEqual([]);
});

test.each(['open', 'closed'])('it goes from another season that is %s, whose copies then erase it too', async (how) => {
  const { table, id, remove } = await withFace();
  const survivors = [table.named('Ulf').id];
  const next = await windowOn(table.club, await table.ask('nextSeason', { id: 'next', name: 'Next', survivors }));
  const home = await next.takeHome();
  expect(await home.ask('picture', { id })).toContain(FACE);
  if (how === 'closed') await table.club.restart();
  await remove();
  expect(await holders(table.club.dataDir)).toEqual([]);
  await home.mergeIn(await next.text());
  expect(await holders(home.club.dataDir)).toEqual([]);
  await table.ask('nextSeason', { id: 'third', name: 'Third', survivors });
  expect(await holders(table.club.dataDir)).toEqual([]);
});

test('it goes from unfinished work, which can still be recorded, and cannot be added again', async () => {
  const table = await shop();
  const id = await table.ask('addPicture', { jpeg: FACE });
  const draft = table.draft('2026-02-01', deed({ kind: 'emblem', subject: table.named('Ulf').id, picture: id }));
  await table.keep(draft);
  expect((await table.ask('pictures')).pictures).toEqual([{ id, isInUse: false }]);
  await table.step('removePicture', { id });
  await table.seat.record(draft);
  await expect(table.ask('addPicture', { jpeg: FACE })).rejects.toThrow('removed for good');
  expect(await holders(table.club.dataDir)).toEqual([]);
  expect((await table.ask('pictures')).pictures).toEqual([]);
});

test('a merge does not bring it back, and erases it from the other laptop and its backups', async () => {
  const { table, remove } = await withFace();
  const home = await table.takeHome();
  await home.write('At home');
  expect((await home.ask('pictures')).otherLaptops).toBe(1);
  await remove();
  await exchange(table, home);
  for (const laptop of [table, home]) {
    expect(await laptop.notes()).toEqual(['At home']);
    await laptop.club.restart();
    expect(await holders(laptop.club.dataDir)).toEqual([]);
  }
});

test('nor does a merge on the command line, either way round', async () => {
  const { table, remove } = await withFace();
  const folder = await scratchFolder();
  const [old, out] = [join(folder, 'old'), join(folder, 'out')];
  await copyFile(table.file, old);
  await remove();
  for (const [ours, theirs] of [
    [old, table.file],
    [table.file, old],
  ]) {
    await merge(ours!, theirs!, { out });
    expect(await holders(folder)).toEqual(['old']);
  }
});

test('nor does Undo, going back to an old file, or an old file put in the campaign’s place or beside it', async () => {
  const { table, id, remove } = await withFace();
  const old = await table.text();
  await table.write('Later');
  await remove();
  expect((await table.ask('open')).undo).not.toContain('Remove');
  await table.undo();
  await table.redo();
  await table.step('restore', { offer: (await table.club.call('openFile', Buffer.from(old))).offer });
  await writeFile(table.file, old);
  expect(await table.ask('picture', { id })).toBeNull();
  await table.club.restart(() => writeFile(table.file, old));
  await table.refresh();
  await writeFile(table.file.replace('Ashes', 'Ashes copy'), old);
  await table.club.call('moveToBin', { file: 'Ashes copy.muster.json' });
  await table.club.restart();
  expect(await holders(table.club.dataDir)).toEqual([]);
});

test('a second folder that was away is cleared when it is back', async () => {
  const { table, stick, remove } = await withStick();
  await rename(stick, `${stick} out`);
  await remove();
  await table.club.restart(() => rename(`${stick} out`, stick));
  expect(await holders(stick)).not.toEqual([]);
  await table.ask('backupStatus');
  expect(await holders(stick)).toEqual([]);
});

test('an erasure that was killed once the campaign was saved is finished when that is next opened', async () => {
  const { table, id } = await withFace();
  const home = await table.takeHome();
  await home.step('removePicture', { id });
  await table.club.restart(() => copyFile(home.file, table.file));
  await table.refresh();
  expect(await holders(table.club.dataDir)).toEqual([]);
});

test('on a full disk each backup stays whole and is named, and is cleared once there is room', async ({ skip }) => {
  const stick = await scratchFolder();
  const disk = smallDisk(stick) ?? skip(CANNOT_MOUNT);
  onTestFinished(disk.unmount);
  const { table, remove } = await withStick(stick);
  const before = await table.ask('backups');
  await disk.fill();
  await remove();
  expect((await table.ask('pictures')).problems.join()).toMatch(
    /in use\.muster\.json could not be cleared.*disk is full/,
  );
  expect(await table.ask('backups')).toEqual(expect.arrayContaining(before));
  await disk.free();
  expect((await table.ask('pictures')).problems).toEqual([]);
  expect(await holders(stick)).toEqual([]);
});

test('a picture that was undone can be seen by the organiser, and removed', async () => {
  const { table, id, remove } = await withFace();
  await table.undo();
  await table.undo();
  expect((await table.ask('pictures')).pictures).toContainEqual(expect.objectContaining({ id, isInUse: false }));
  expect(await table.club.call('unusedPicture', { id })).toContain(FACE);
  await remove();
  await table.redo();
  expect(await holders(table.club.dataDir)).toEqual([]);
});

test('a damaged file in UTF-16 or UTF-8 loses the picture and keeps its letters', () => {
  const cut = (picture) => `{"name":"Zoë Żuk","pictures":{"face":"${picture}"},"te`;
  const wide = Buffer.from(`\ufeff${cut('QUJD')}`, 'utf16le');
  for (const bytes of [wide, Buffer.from(wide).swap16(), Buffer.from(cut('QUJD'))])
    expect(bytesWithout(bytes, ['face']).toString()).toBe(cut(''));
  const shifted = Buffer.concat([wide.subarray(0, 5), wide.subarray(6)]);
  expect(bytesWithout(shifted, ['face']).toString()).toContain('"face":""');
});
