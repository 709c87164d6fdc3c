import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { standIn } from '../../../e2e/hosts/stand-in/electron.ts';

let folder: string, electron: ReturnType<typeof standIn>, dialogs;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  electron = standIn(folder);
  electron.becomeReady();
  vi.resetModules();
  vi.doMock('electron', () => electron.module);
  const { Dialogs } = await import('../../../../src-main/electron/dialogs.ts');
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

test('a download is titled by its name, opens where the last was saved, and is reported only if it breaks', async () => {
  for (const path of [join(folder, 'Sheet.csv'), '', join(folder, 'unplugged', 'Sheet.csv')]) {
    electron.user.path = path;
    await electron.download('blob:app://muster-roll/1', 'Sheet.csv', 'Name');
  }
  expect(electron.seen.dialogs.slice(0, 2)).toMatchObject([
    {
      title: 'Save Sheet.csv',
      defaultPath: join(folder, 'Documents', 'Sheet.csv'),
      filters: [{ extensions: ['csv'] }],
    },
    { defaultPath: join(folder, 'Sheet.csv') },
  ]);
  expect(electron.seen.errors).toEqual([expect.stringContaining('Sheet.csv could not be saved')]);
});
