import { ashes } from './ashes.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

test('a command that keeps the window waiting shows a bar until it has answered', async ({ app, page }) => {
  const { campaign } = await ashes(app);
  await page.goto(`${app.url}#/c/${campaign}`);
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/undo', (route) => held.then(() => route.continue()));
  const bar = page.getByRole('progressbar', { name: 'Working' });
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(bar).toBeVisible();
  await expectAccessible(page, 'Waiting');
  answer();
  await expect(page.getByRole('button', { name: /^Redo/ }).first()).toBeEnabled();
  await expect(bar).toBeHidden();
});
