import { expectAccessible } from '../axe.ts';
import { expect, test } from '../player.ts';

test('a warband from paper is mustered as it stands, and a copy beyond its limits is named there and on the roster', async ({
  player,
  page,
}) => {
  await player.startCampaign('Mordheim');
  await player.press(/^\+ Add an? /);
  await player.press(/^Undead/);
  const limits = page.getByRole('group', { name: 'Broken limits' });
  await expect(limits).toContainText('needs 3 at least');
  await expect(page.getByLabel('Go ahead anyway')).toHaveCount(0);

  await page.getByLabel('Player').fill('Ann');
  await page.getByLabel('Gold crowns').fill('12');
  await expect(page.getByRole('complementary', { name: 'Balance' })).toContainText('tick Already under way');
  await page.getByLabel('Already under way').check();
  await page.getByLabel('Experience').fill('29');
  await player.press('Add an advance, injury or skill');
  await page.getByLabel('Injury, trait or skill').fill('Leg Wound');
  await player.press('Add an advance, injury or skill');
  await page.getByLabel('Injury, trait or skill').last().fill('Step Aside');
  await expectAccessible(page, 'a muster that is under way');
  await player.press(/^Add Necromancer,/);
  await player.press('Muster');

  await expect(player.fact('Gold crowns')).toHaveText('12');
  await expect(player.fact('Rating')).toHaveText('47');
  for (const mark of ['Leg Wound', 'Step Aside']) await expect(player.line('Vampire')).toContainText(mark);

  await page.getByRole('link', { name: 'Necromancer', exact: true }).click();
  await player.press('Copy');
  await player.fill(player.dialog, { Name: 'Apprentice' });
  await player.dialog.getByLabel('Already in the campaign').check();
  await expect(limits).toContainText('Necromancer: 2 is too many');
  await page.getByLabel('Go ahead anyway').check();
  await player.confirm('Save');
  await page.getByRole('link', { name: 'Ann’s Undead' }).first().click();
  await expect(page.getByRole('note')).toContainText('Necromancer: 2 is too many');
});
