import type { Page } from '@playwright/test';
import { expect } from '../fixtures.ts';

/** What real Electron should show on an empty data folder: Home, with a bridge and without Node. */
export async function expectFirstScreen(page: Page) {
  await expect(page.getByText('New campaign').first()).toBeVisible();
  expect(page.url()).toMatch(/^app:\/\/muster-roll\//);
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate(() => window.musterRoll.call('noSuchCommand', {}))).toMatchObject({
    ok: false,
    message: expect.not.stringContaining('only its own pages'),
  });
  expect(await page.pageErrors()).toEqual([]);
  expect((await page.consoleMessages()).filter((message) => message.type() === 'error')).toEqual([]);
}
