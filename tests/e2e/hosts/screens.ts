import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { BRIDGE_NAME } from '../../../shared/base/transport.ts';
import type { Shell } from './shell.ts';

/** Makes a Chromium page the shell's window: its files, commands, events, downloads and PDFs all pass through the shell. */
export async function showScreens(shell: Shell, page: Page, hash = '') {
  // Chromium has no app: scheme, so each request is passed to its handler. There is no HTTP API to fall back on.
  await page.route('**/*', async (route) => {
    const { pathname } = new URL(route.request().url());
    const response = await shell.seen.serve!(new Request(`app://muster-roll${pathname}`));
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  await page.exposeFunction('invoke', shell.bridge().call);
  await page.addInitScript((name) => {
    window[name] = {
      // Like the context bridge, this throws at a Svelte proxy.
      call: (...args) => invoke(...structuredClone(args)),
      subscribe(listener) {
        const relay = ({ detail }) => listener(detail);
        addEventListener('club', relay);
        return () => removeEventListener('club', relay);
      },
      onMenu: () => () => {},
    };
  }, BRIDGE_NAME);
  shell.bridge().subscribe((event) => {
    // An event may come as the page closes.
    page.evaluate((detail) => dispatchEvent(new CustomEvent('club', { detail })), event).catch(() => {});
  });
  shell.window.webContents.printToPDF = ({ pageSize, ...options }) => page.pdf({ format: pageSize, ...options });
  await page.goto(`http://127.0.0.1/${hash}`);

  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    /** Presses a button that offers a file, and answers the shell's dialog with a path. */
    async download(button: string, path: string) {
      shell.user.path = path;
      const [file] = await Promise.all([page.waitForEvent('download'), press(button)]);
      await shell.download(file.url(), file.suggestedFilename(), await readFile(await file.path()));
    },
    /** The dialog for opening a file is Chromium's own, in Electron too. */
    open: (path: string) => page.locator('input[type=file]').setInputFiles(path),
  };
}
