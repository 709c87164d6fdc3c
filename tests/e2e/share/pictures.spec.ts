import { expectAccessible } from '../axe.ts';
import { expect, test } from '../player.ts';

test('the organiser removes a portrait for good, is told which copies are out of reach, and the monogram returns', async ({
  app,
  page,
  player,
}) => {
  const png = { name: 'face.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.goto(`${app.url}#/c/${await app.call('openExample', { game: 'crusade-of-vengeance' })}`);
  await player.goTo('The Ashen Vigil');
  await page.getByRole('link', { name: 'Oren Valdis' }).first().click();
  await player.press('Change the portrait');
  await player.dialog.locator('input[type=file]').setInputFiles(png);
  await expect(player.dialog.locator('img')).toBeVisible();
  await player.confirm('Save');
  const portrait = page.getByRole('button', { name: 'Change the portrait' });
  await expect(portrait.locator('img')).toBeVisible();
  const character = page.url();

  await player.goTo('Chronicle');
  await page.getByRole('link', { name: 'Pictures' }).click();
  await player.press('Remove…', page.getByRole('article', { name: 'A portrait of Oren Valdis' }));
  for (const copies of ['Back up now', 'other laptop', 'Pocket editions'])
    await expect(player.dialog).toContainText(copies);
  await expectAccessible(page, 'Removing a picture');
  await player.confirm('Remove for good');
  await expect(page.getByText('This campaign has no pictures.')).toBeVisible();
  await page.goto(character);
  await expect(portrait.locator('[data-initials=OV]')).toBeVisible();
  await expect(portrait.locator('img')).toHaveCount(0);
});
