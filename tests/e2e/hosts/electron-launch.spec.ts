import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { test } from '../fixtures.ts';
import { ROOT } from '../launch.ts';
import { expectFirstScreen } from './first-screen.ts';

// Asking the `electron` package for its binary would start a download.
const downloaded = existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'));
const noDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

test('real Electron opens the first screen, with a bridge and without Node', async ({ folder }) => {
  test.skip(!downloaded, 'Electron’s binary is not installed: run `npx install-electron`.');
  test.skip(noDisplay, 'There is no display: run the tests under `xvfb-run`.');

  const electron = await _electron.launch({ args: [ROOT, `--data=${folder}`] });
  try {
    await expectFirstScreen(await electron.firstWindow());
  } finally {
    await electron.close();
  }
});
