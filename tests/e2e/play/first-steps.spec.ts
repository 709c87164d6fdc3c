import { expect, HUMAN, test } from '../player.ts';

test.beforeEach(async ({ player }) => {
  await player.startCampaign('Mordheim');
  await player.addArmy('Reavers', 'Ann', HUMAN, ['Kurt', 'Lena']);
  await player.addArmy('Rats', 'Ben', HUMAN, ['Skit', 'Nib']);
});

test('a race starts unchosen, must be chosen, and is kept for the next recruit', async ({ player }) => {
  const { dialog } = player;
  const race = dialog.getByLabel('Race', { exact: true });
  await player.press('Add a character');
  await player.fill(dialog, { Name: 'Queek' });
  await expect(race.locator('option:checked')).toHaveText('Choose…');
  await expect(dialog).not.toContainText('Choose the race.');
  await player.press('Save and add another');
  await expect(race).toBeFocused();
  await race.selectOption('Skaven');
  await player.press('Save and add another');
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('');
  await expect(race).toHaveValue('Skaven');
});

test('dice typed straight after Explore land in the dice, in an aftermath and in a dialog', async ({
  player,
  page,
}) => {
  await player.beginBattle('Reavers', 'Rats');
  await player.record();
  await player.press('Aftermath for Reavers');
  await expect(page.locator('.die').first()).toBeFocused();
  // The winning leader's advance comes first, and takes three dice.
  await page.keyboard.type('335' + '335');
  await expect(page.getByRole('region', { name: 'Exploration' })).toContainText('Corpse');
  await player.goTo('Overview');
  await player.press('Explore', player.matter('Rats: Exploration'));
  await page.keyboard.type('22');
  await expect(player.dialog).toContainText('Shop');
});

test('a missing leader is listed before routine business, and the arrow keys go round a menu', async ({
  player,
  page,
}) => {
  await player.fight('Reavers', 'Rats', { Skit: '11', Lena: '61' });
  const matters = page.getByRole('region', { name: 'To do' }).getByRole('group');
  await expect(matters.nth(1)).toContainText('A new leader is needed');

  await matters.first().getByRole('button', { name: 'Settle' }).focus();
  const items = page.locator(':popover-open button');
  for (const [key, at] of [
    ['ArrowDown', 0],
    ['ArrowDown', 1],
    ['Home', 0],
    ['ArrowUp', -1],
    ['ArrowDown', 0],
    ['End', -1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(items.nth(at)).toBeFocused();
  }
});
