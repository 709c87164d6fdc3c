import { BRIDGE_NAME } from '../../shared/base/transport.ts';
import { expect, test } from './player.ts';

test.use({ colorScheme: 'light', locale: 'en-GB' });

test('the theme and the paper outlive a restart, and other ports learn nothing else', async ({
  player,
  page,
  app,
  context,
}) => {
  await player.press('Light or dark');
  await player.press(/^Mousillon/);
  await player.goTo('Print and share');
  await player.press('Letter');

  await app.restart();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('button', { name: 'Letter' })).toHaveAttribute('aria-pressed', 'true');
  const cookies = (await context.cookies()).map(({ name, value, path }) => `${name}=${value} at ${path}`);
  expect(cookies.sort()).toEqual(['muster-roll-paper=Letter at /', 'muster-roll-theme=dark at /']);
});

test('the page is in the chosen theme before any script has run', async ({ player, page }) => {
  await player.press('Light or dark');
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  const response = await page.reload();
  await expect(page.getByRole('main')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(response!.headers()['content-security-policy']).toContain("default-src 'self'");
});

test('behind the desktop’s bridge, which has no cookies, the theme is still kept', async ({
  player,
  page,
  context,
}) => {
  await player.press('Light or dark');
  await context.clearCookies();
  await page.addInitScript((name) => {
    const call = (command, input) => fetch(`api/${command}`, { method: 'POST', body: JSON.stringify({ input }) });
    window[name] = { call: async (command, input) => (await call(command, input)).json() };
  }, BRIDGE_NAME);
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a cookie that names no theme is not believed', async ({ app, page, context }) => {
  await context.addCookies([{ name: 'muster-roll-theme', value: 'sepia', url: new URL(app.url).origin }]);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Campaigns' })).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme');
});
