// Makes the README's pictures from the built app and its example campaigns.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launch, ROOT } from '../tests/e2e/launch.ts';
import { findChromium } from './chromium.js';

async function capture(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  await page.screenshot({ path: join(ROOT, 'docs', 'pictures', `${name}.png`) });
}

const dataDir = await mkdtemp(join(tmpdir(), 'muster-roll-'));
const app = await launch(['--data', dataDir]);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-GB' });
  const press = (name: string): Promise<void> => page.getByRole('button', { name }).first().click();
  await page.goto(`${app.url}#/c/${await app.call('openExample', { game: 'mousillon' })}`);
  await page
    .getByRole('list', { name: /^(Forces|Warbands|Armies)$/ })
    .getByRole('link')
    .first()
    .click();
  await capture(page, 'roster');

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('link', { name: 'Print and share' }).click();
  await capture(page, 'sheet');

  await page.emulateMedia({ colorScheme: 'light' });
  await press('New battle');
  for (const force of [2, 2]) await page.locator('.picker button').nth(force).click();
  await page.getByLabel('Scenario', { exact: true }).fill('Skirmish');
  await press('Won');
  await page.getByLabel('Serious Injuries, die 1').nth(1).click();
  await page.keyboard.type('22' + '236' + '34');
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 0));
  await capture(page, 'battle');
} finally {
  await browser.close();
  await app.stop();
  await rm(dataDir, { recursive: true, force: true });
}
