import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, test } from '../fixtures.ts';
import { expectFirstScreen } from './first-screen.ts';
import { isOnScreen } from './on-screen.ts';

const { PACKAGED_APP } = process.env;

test('the packaged app puts its first screen in a visible window', async ({ folder }) => {
  test.skip(!PACKAGED_APP, 'Set PACKAGED_APP to the program that `npm run dist` made.');

  // Playwright's own launcher needs `--inspect`, which a fuse has turned off.
  const app = spawn(resolve(PACKAGED_APP!), [`--data=${folder}`, '--remote-debugging-port=0']);
  await once(app, 'spawn');
  const ended = once(app, 'exit');
  let log = '';
  app.stderr.on('data', (text) => (log += text));
  try {
    const address = /ws:\/\/127\.0\.0\.1:\S+(?=\s)/;
    await expect.poll(() => log, { timeout: 30_000 }).toMatch(address);
    await expect.poll(() => isOnScreen(app.pid!), { timeout: 30_000 }).toBe(true);
    const browser = await chromium.connectOverCDP(log.match(address)![0]);
    await expectFirstScreen(browser.contexts()[0].pages()[0]);
    await browser.close();
  } finally {
    app.kill();
    await ended;
  }
});
