import { warband } from '../../../scripts/examples/warbands.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { expect, HUMAN, test } from '../player.ts';

const heroes = (stem: string, length: number) =>
  Array.from({ length }, (_, index) => [`${stem} ${index + 1}`, 'Champion', HUMAN, 35, ''] as never);

test.beforeEach(async ({ app, page }) => {
  const seat = await Seat.found(app.call, 'Hordes', 'mordheim');
  await seat.play(...warband('Rats', 'Ann', 'Reiklanders', 0, heroes('Rat', 45)));
  await seat.play(...warband('Cats', 'Bob', 'Reiklanders', 0, heroes('Cat', 2)));
  await page.goto(`${app.url}#/c/${seat.campaign}`);
});

test('a crowd is counted in the summary until its names are asked for', async ({ player }) => {
  await player.beginBattle('Rats', 'Cats', 'Drew');
  // The Cats are underdogs, so they gain more.
  await expect(player.summary).toContainText('45 characters');
  await expect(player.summary).not.toContainText('Rat 45');
  await player.press('Name them');
  await expect(player.summary).toContainText('Rat 45');
});

test('the keyboard and Record reach rows that are far off the screen', async ({ player, page }) => {
  await player.beginBattle('Rats', 'Cats');
  const die = (name: string, which: number) => page.getByLabel(`${name}, Serious Injuries, die ${which}`);
  await die('Rat 1', 1).focus();
  for (let row = 1; row < 41; row++) await page.keyboard.press('ArrowDown');
  await expect(die('Rat 41', 1)).toBeInViewport();
  await page.keyboard.type('2');
  await die('Rat 1', 1).focus();
  await player.press('Record');
  await expect(die('Rat 41', 2)).toBeFocused();
  await expect(die('Rat 41', 2)).toBeInViewport();
});

test('Escape clears a search and gives the shortcuts back', async ({ player, page }) => {
  await player.goTo('Cats');
  await page.getByRole('searchbox').fill('Rat 45');
  await expect(player.line('Rat 45')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.line('Cat 1')).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
});

test('a chosen result keeps its colour under the pointer', async ({ player }) => {
  await player.beginBattle('Rats', 'Cats');
  const lost = player.side('Cats').getByRole('button', { name: 'Lost' });
  const colour = await lost.evaluate((button) => getComputedStyle(button).backgroundColor);
  await lost.hover();
  await expect(lost).toHaveCSS('background-color', colour);
});
