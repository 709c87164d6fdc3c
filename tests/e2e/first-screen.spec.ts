import type { Page } from '@playwright/test';
import { ashes } from './ashes.ts';
import { expect, test, type App } from './fixtures.ts';

/** Opens the Ravens' roster, and holds back the answer that brings everyone else. Gives a way to let it through. */
async function openHalfway(page: Page, app: App) {
  const { campaign, state } = await ashes(app);
  let [held, release] = [() => {}, () => {}];
  const [holding, released] = [new Promise<void>((go) => (held = go)), new Promise<void>((go) => (release = go))];
  await page.route('**/api/open', async (route) => {
    const response = await route.fetch();
    if (!route.request().postDataJSON().input.only) await (held(), released);
    await route.fulfill({ response });
  });
  await page.goto(`${app.url}#/c/${campaign}/force/${state.campaign.forces[0]}`);
  await holding;
  await expect(page.getByRole('row', { name: /^Ulf/ })).toContainText('Leg Wound');
  return release;
}

test('a search or a screen that is asked for before the whole campaign has come appears when it does', async ({
  page,
  app,
}) => {
  const release = await openHalfway(page, app);
  await page.getByRole('searchbox').fill('Bran');
  await page.getByRole('link', { name: 'Wolves' }).click();
  await expect(page.getByRole('progressbar', { name: 'Opening' })).toBeVisible();
  release();
  await expect(page.getByRole('row', { name: /^Bran/ })).toBeVisible();
});

test('an Undo that overtakes the whole campaign is not covered up by it', async ({ page, app }) => {
  const release = await openHalfway(page, app);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByRole('row', { name: /^Ulf/ })).not.toContainText('Leg Wound');
  release();
  await page.getByRole('link', { name: 'Wolves' }).click();
  await expect(page.getByText('Bob · won 0, drawn 0, lost 0')).toBeVisible();
});
