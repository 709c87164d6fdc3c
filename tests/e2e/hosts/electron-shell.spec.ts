import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../fixtures.ts';
import { test } from './shell.ts';

test('the window opens sandboxed, on the app’s own scheme, and remembers its size', async ({ boot }) => {
  const { window, seen } = await boot();
  expect(seen.errors).toEqual([]);
  expect(window.state).toBe('shown');
  expect(window.frame?.url).toBe('app://muster-roll/');
  expect(window.options).toMatchObject({
    name: 'main',
    windowStatePersistence: true,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  expect(seen.schemes).toMatchObject([{ scheme: 'app', privileges: { secure: true, supportFetchAPI: true } }]);
});

test('the page is given three functions and nothing else', async ({ boot }) => {
  const { window, bridge } = await boot();
  expect(Object.keys(window.world)).toHaveLength(1);
  expect(Object.keys(bridge()).sort()).toEqual(['call', 'onMenu', 'subscribe']);
});

test('the scheme serves the renderer under the policy, and no other file or host', async ({ boot }) => {
  const serve = (await boot()).seen.serve!;
  const page = await serve(new Request('app://muster-roll/'));
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  for (const url of ['app://muster-roll/..%2Felectron%2Fmain.js', 'app://other/index.html']) {
    expect((await serve(new Request(url))).status).toBe(404);
  }
});

test('the gate refuses every sender but the app’s own top frame', async ({ boot }) => {
  const { window, bridge } = await boot();
  const refusal = { ok: false, message: 'Muster Roll answers only its own pages.' };
  expect(await bridge().call('noSuchCommand', {})).not.toEqual(refusal);
  const strangers = ['file:///index.html', 'app://other/', 'https://muster-roll/', 'about:blank', ''];
  const frames = [null, { url: 'app://muster-roll/', parent: {} }, ...strangers.map((url) => ({ url, parent: null }))];
  for (const frame of frames) {
    window.frame = frame;
    expect(await bridge().call('noSuchCommand', {})).toEqual(refusal);
  }
});

test('the page can reload itself, but can neither leave the app nor open a window', async ({ boot }) => {
  const { webContents } = (await boot()).window;
  expect(webContents.navigate('app://muster-roll/#/c/ashes')).toBe(true);
  for (const url of ['file:///Ashes.muster.json', 'https://muster-roll/', 'app://other/', 'blob:app://muster-roll/1']) {
    expect(webContents.navigate(url), url).toBe(false);
  }
  expect(webContents.openHandler!({ url: 'app://muster-roll/' })).toEqual({ action: 'deny' });
});

test('the session has no dictionary, no network, and no permission but to copy', async ({ boot }) => {
  const { session } = await boot();
  expect(session.languages).toEqual([]);
  expect(session.beforeRequest!.urls).toEqual(['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']);
  expect(await new Promise((answer) => session.beforeRequest!.listener!({}, answer))).toEqual({ cancel: true });
  for (const permission of ['clipboard-sanitized-write', 'clipboard-read', 'media', 'geolocation', 'openExternal']) {
    const allowed = permission === 'clipboard-sanitized-write';
    expect(session.check!(null, permission)).toBe(allowed);
    expect(await new Promise((answer) => session.request!(null, permission, answer))).toBe(allowed);
  }
});

test('the menu pastes, has no developer tools, and sends Undo and Redo to the page', async ({ boot }) => {
  const { seen, bridge } = await boot();
  const roles = seen.menu.map(({ role }) => role);
  expect(roles).toEqual(expect.arrayContaining(['undo', 'cut', 'copy', 'paste', 'selectAll', 'zoomIn']));
  expect(roles.join()).not.toMatch(/devtools|viewMenu/i);

  const click = (name) => seen.menu.find(({ label }) => label === name)!.click!();
  const heard = [];
  const unsubscribe = bridge().onMenu((...payload) => heard.push(payload));
  click('Undo Last Step');
  click('Redo Step');
  unsubscribe();
  click('Undo Last Step');
  expect(heard).toEqual([['undo'], ['redo']]);
});

test('the menu reloads, zooms with or without Shift, and names the version', async ({ boot }) => {
  const { seen, roleOfKey } = await boot();
  const roles = ['R', '=', 'Plus', '-'].map((key) => roleOfKey(`CommandOrControl+${key}`));
  expect(roles).toEqual(['reload', 'zoomIn', 'zoomIn', 'zoomOut']);
  expect(seen.menu.filter(({ role, visible = true }) => role === 'zoomIn' && visible)).toHaveLength(1);
  expect(seen.about).toEqual({ applicationName: 'Muster Roll', applicationVersion: '1.2.3' });
});

test('the window appears on Wayland, which never says that it is ready to show', async ({ boot }) => {
  expect((await boot({ wayland: true })).window.state).toBe('shown');
});

test('with no Documents folder, the app starts and its dialogs open at home', async ({ boot, folder }) => {
  const { seen, call } = await boot({ noDocuments: true });
  expect(seen).toMatchObject({ status: null, errors: [] });
  await call('chooseSecondFolder');
  expect(seen.dialogs).toMatchObject([{ defaultPath: folder }]);
});

test('a second copy hands its file to the first, and leaves the data alone', async ({ boot, folder, dataDir }) => {
  const file = join(folder, 'Summer.muster.json');
  const { seen } = await boot({ args: ['--some-chromium-switch', file], alreadyRunning: true });
  expect(seen).toMatchObject({ status: 0, windows: [], lock: { data: { campaign: file } } });
  expect(existsSync(dataDir)).toBe(false);
});

test('starting the app again brings a minimised or hidden window forward', async ({ boot }) => {
  const { app, window } = await boot();
  for (const state of ['minimized', 'hidden'] as const) {
    window.state = state;
    app.emit('second-instance', {}, [], '', {});
    await expect.poll(() => window.state).toBe('focused');
  }
});

test('a file that is no campaign is explained, and the app still opens', async ({ boot, folder }) => {
  await writeFile(join(folder, 'notes.txt'), 'Bring dice.');
  const { seen, window } = await boot({ args: [join(folder, 'notes.txt')] });
  expect(seen.errors).toEqual([expect.stringMatching(/^The campaign could not be opened: \S/)]);
  expect(window.frame?.url).toBe('app://muster-roll/');
});

test('a data folder in use gets a plain message and an exit, and is free after a quit', async ({ boot }) => {
  const first = await boot();
  const second = await boot();
  expect(second.seen.status).toBe(1);
  expect(second.seen.errors).toEqual([expect.stringMatching(/^Muster Roll could not start: (?!.*unexpected).+\.$/)]);
  await first.quit();
  expect(first.seen.status).toBe(0);
  expect((await boot()).seen).toMatchObject({ status: null, errors: [] });
});

test('the portable build keeps everything beside itself', async ({ boot, folder }) => {
  const { seen } = await boot({ env: { PORTABLE_EXECUTABLE_DIR: folder } });
  expect(existsSync(join(folder, 'Muster Roll data'))).toBe(true);
  expect(seen.paths.userData).toBe(join(folder, 'Muster Roll cache'));
});

test('a crashed page offers to reload', async ({ boot }) => {
  const { webContents } = (await boot()).window;
  webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await expect.poll(() => webContents.reloads).toBe(1);
});
