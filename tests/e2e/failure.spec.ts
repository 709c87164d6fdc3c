import { ashes } from './ashes.ts';
import { expect, test } from './player.ts';

test('a screen that breaks says so, leaves the others in reach, and can be tried again', async ({
  player,
  page,
  app,
}) => {
  const { campaign } = await ashes(app);
  await page.goto(`${app.url}#/c/${campaign}`);
  const nonsense = { ok: true, value: { entries: [null] } };
  await page.route('**/api/chronicle', (route) => route.fulfill({ json: nonsense }), { times: 1 });
  await player.goTo('Chronicle');
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await expect(page.getByRole('link', { name: 'Ravens' })).toBeVisible();
  await player.press('Try again');
  await expect(player.entry('Wolves v Ravens')).toBeVisible();
});

test('a campaign that cannot be opened leads back to Home', async ({ page, app }) => {
  await page.goto(`${app.url}#/c/missing`);
  await expect(page.getByRole('alert')).toContainText('That campaign is not in this data folder.');
  await page.getByRole('link', { name: 'Go to Home' }).click();
  await expect(page.getByRole('heading', { name: 'Campaigns' })).toBeVisible();
});

test('an address visited just as the app finds its last campaign stands', async ({ page, app }) => {
  // The address changes in the same task as the answer arrives, so `hashchange` cannot come between them.
  await page.addInitScript(() => {
    const { json } = Response.prototype;
    Response.prototype.json = async function () {
      const answer = await json.call(this);
      if (this.url.endsWith('/api/last')) location.hash = '#/c/missing';
      return answer;
    };
  });
  await page.goto('about:blank');
  await page.goto(app.url);
  await expect(page.getByRole('alert')).toContainText('That campaign is not in this data folder.');
  await expect(page).toHaveURL(`${app.url}#/c/missing`);
});
