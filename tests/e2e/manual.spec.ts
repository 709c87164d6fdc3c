import { extractText } from 'unpdf';
import packageJson from '../../package.json' with { type: 'json' };
import { expectAccessible } from './axe.ts';
import { expect, test } from './player.ts';

test('? opens the manual at the present screen, where it can be searched, and About has the notices', async ({
  app,
  player,
  page,
}) => {
  const follow = (name) => player.dialog.getByRole('link', { name, exact: true }).first().click();
  const heading = (name) => player.dialog.getByRole('heading', { name, exact: true });
  await player.press('The manual');
  await follow('a first evening');
  await expect(heading('A first evening')).toBeInViewport();
  await follow('About');
  await expect(heading(`Muster Roll ${packageJson.version}`)).toBeVisible();
  await expect(player.dialog).toContainText(app.dataDir);
  // A library of the screens, one of the service alone, and both typefaces.
  for (const name of ['svelte ', 'lowdb ', '@fontsource/alegreya ', '@fontsource-variable/source-sans-3 '])
    await expect(player.dialog.locator('details', { hasText: new RegExp(`^${name}`) })).toContainText(/Copyright/i);
  await expectAccessible(page, 'About');
  await page.keyboard.press('Escape');
  await expect(player.dialog).toHaveCount(0);

  await player.startCampaign('Mordheim');
  await player.goTo('Chronicle');
  await page.keyboard.press('?');
  await expect(heading('Mending mistakes')).toBeInViewport();
  await player.dialog.getByRole('searchbox').fill('new laptop');
  await follow('Moving to a new laptop');
  await expect(heading('Moving to a new laptop')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(player.dialog).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chronicle');
});

test('the hand-over page prints on one side, with the club’s folder and the date of its last copy', async ({
  app,
  player,
  page,
}) => {
  await player.startCampaign('Mordheim', 'Ashes');
  await player.goTo('Backups');
  await Promise.all([page.waitForEvent('download'), player.press('Back up now')]);
  await page.getByRole('link', { name: 'A hand-over page to print' }).click();
  await expect(page.getByRole('row', { name: 'The data folder' })).toContainText(app.dataDir);
  await expect(page.getByRole('row', { name: 'Ashes' })).toContainText(
    new RegExp(`downloaded on .*${new Date().getFullYear()}`),
  );
  await expectAccessible(page, 'The hand-over page');
  const { totalPages, text } = await extractText(new Uint8Array(await page.pdf({ format: 'Letter' })), {
    mergePages: true,
  });
  expect(totalPages).toBe(1);
  expect(text).toMatch(/Start the app.*Run a night.*Back up.*Restore.*Move to a new laptop/s);
});
