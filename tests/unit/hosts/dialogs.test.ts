import { EventEmitter } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { standIn } from '../../e2e/hosts/stand-in/electron.ts';

let folder: string, electron: ReturnType<typeof standIn>, dialogs;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  electron = standIn(folder);
  electron.becomeReady();
  vi.resetModules();
  vi.doMock('electron', () => electron.module);
  const { Dialogs } = await import('../../../src-main/electron/dialogs.ts');
  dialogs = new Dialogs(new electron.module.BrowserWindow({}));
});

afterEach(() => rm(folder, { recursive: true }));

test('cancelling a dialog gives no path', async () => {
  expect([await dialogs.chooseFolder(), await dialogs.savePdf('Sheet')]).toEqual([null, null]);
});

test('a PDF is saved where the user says, at the page’s own size, and the next dialog opens there', async () => {
  electron.user.path = join(folder, 'Week 3.pdf');
  expect(await dialogs.savePdf('Sheet')).toBe(electron.user.path);
  const printedWith = JSON.parse(await readFile(electron.user.path, 'utf8'));
  expect(printedWith).toMatchObject({ preferCSSPageSize: true, printBackground: true });
  expect(await dialogs.chooseFolder()).toBe(electron.user.path);
  expect(electron.seen.dialogs.map(({ defaultPath }) => defaultPath)).toEqual([
    join(folder, 'Documents', 'Sheet.pdf'),
    folder,
  ]);
});

test('a file is saved whole over an older one, and cancelling saves nothing', async () => {
  const chunks = [Buffer.from('{"club":'), Buffer.from('"Ashes"}')];
  expect(await dialogs.saveFile('Ashes.muster.json', chunks)).toBeNull();
  expect(await readdir(folder)).toEqual([]);

  electron.user.path = join(folder, 'Ashes.muster.json');
  await writeFile(electron.user.path, 'An older and much longer backup');
  expect(await dialogs.saveFile('Ashes.muster.json', chunks)).toBe(electron.user.path);
  expect(await readFile(electron.user.path, 'utf8')).toBe('{"club":"Ashes"}');
  expect(await readdir(folder)).toEqual(['Ashes.muster.json']);
});

test('a suggested name cannot point into another folder', async () => {
  await dialogs.savePdf('../Mousillon: 2026/27.pdf');
  expect(electron.seen.dialogs[0]).toMatchObject({
    defaultPath: join(folder, 'Documents', '..-Mousillon- 2026-27.pdf'),
    properties: expect.arrayContaining(['showOverwriteConfirmation']),
  });
});

test('a PDF that cannot be written is refused by name', async () => {
  electron.user.path = join(folder, 'unplugged', 'Sheet.pdf');
  await expect(dialogs.savePdf('Sheet')).rejects.toThrow(/^Sheet\.pdf could not be saved/);
});

test('a download opens where the last one was saved, and only a broken one is reported', () => {
  const offered = ['completed', 'cancelled', 'interrupted'].map((state) => {
    let defaultPath;
    const item = Object.assign(new EventEmitter(), {
      getFilename: () => `${state}.csv`,
      getSavePath: () => join(folder, 'Stick', `${state}.csv`),
      setSaveDialogOptions: (options) => ({ defaultPath } = options),
    });
    electron.session.emit('will-download', {}, item);
    item.emit('done', {}, state);
    return defaultPath;
  });
  expect(offered.slice(0, 2)).toEqual([
    join(folder, 'Documents', 'completed.csv'),
    join(folder, 'Stick', 'cancelled.csv'),
  ]);
  expect(electron.seen.errors).toEqual([expect.stringContaining('interrupted.csv could not be saved')]);
});
