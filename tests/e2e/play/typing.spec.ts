import { army } from '../armies.ts';
import { expect, HUMAN, test } from '../player.ts';
import { saved } from '../saved-drafts.ts';

test.beforeEach(({ given }) => given('mousillon', army('Drowned', 'Ben', HUMAN, ['Count']), army('Lilies', 'Ann')));

test('a blank name and a Toughness that is no number are named beside their fields, and nothing typed is lost', async ({
  player,
  app,
}) => {
  const { dialog } = player;
  await player.describe('  ', '4 3 3 3 x3y 1 3 1 7', { 'Equipment, with commas between': 'Sword' });
  await player.press('Save', dialog);
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveAccessibleDescription(/The name cannot be blank/);
  await expect(dialog.getByRole('group', { name: 'Stats' })).toContainText('Toughness must be a whole number.');

  await saved(app, 'Sword');
  await app.restart();
  await player.press(/^Unfinished/);
  await player.fill(dialog, { Name: 'Aubin', T: '4' });
  await player.confirm('Save');
  await player.expectFigures('Lilies', 'Aubin', '4 3 3 3 4 1 3 1 7 0');
  await expect(player.line('Aubin')).toContainText('Sword');
});

test('a stat line can be typed with spaces, and a character copied and renamed', async ({ player, page }) => {
  await player.describe('Aubin', '', { Type: 'Captain' });
  await player.dialog.getByLabel('M', { exact: true }).click();
  await page.keyboard.type('4 4 4 3 3 1 4 1 10');
  await player.confirm('Save');
  await player.openCharacter('Lilies', 'Aubin');
  await player.press('Copy');
  await player.fill(player.dialog, { Name: 'Twin' });
  await player.confirm('Save');
  await player.press('Edit');
  await player.fill(player.dialog, { Name: '<b>Aubin</b> & co' });
  await player.confirm('Save');
  for (const name of ['Twin', '<b>Aubin</b> & co']) await player.expectFigures('Lilies', name, '4 4 4 3 3 1 4 1 10 0');
});

test('a face that the die lacks is refused, and a result can be picked or rolled by the app', async ({
  player,
  page,
}) => {
  for (const name of ['Aubin', 'Bret']) await player.addCharacter(name, HUMAN);
  await player.beginBattle('Lilies', 'Drowned');
  await player.roll('Aubin', '27');
  await expect(player.row('Aubin').getByRole('alert')).toHaveText('A D6 has no 7.');
  await expect(page.getByLabel('Aubin, Serious Injuries, die 1')).toHaveValue('2');
  await page.keyboard.type('6');
  await expect(player.summary).toContainText('Chest Wound (−1 T)');

  await page.getByLabel('Bret fell').check();
  await player.press('Roll for Bret, Serious Injuries');
  await expect(page.getByLabel('Bret, Serious Injuries, die 2')).toHaveValue(/[1-6]/);
  await page.getByLabel('Bret fell').uncheck();
  await page.getByLabel('Count fell').check();
  await player.choose('Table for Count, Serious Injuries', 'Nervous Condition');
  await player.record();
  await player.expectFigures('Drowned', 'Count', '4 3 3 3 3 1 2 1 7 1');
  await player.goTo('Chronicle');
  await player.entry('Lilies v Drowned').getByText('Dice and answers').click();
  await expect(player.entry('Lilies v Drowned')).toContainText(
    /The app rolled \d, \d for Serious Injuries, which was not used/,
  );
});

test('rosters and the chronicle can be searched, and ? leads to the shortcuts', async ({ player, page }) => {
  await player.addCharacter('Maître Volpin', HUMAN);
  await player.fight('Lilies', 'Drowned', { Count: '22' });
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('maitre');
  await expect(page.getByRole('table', { name: 'Found' }).getByRole('link')).toHaveText(['Maître Volpin']);
  await page.getByRole('searchbox').fill('leg broken');
  await expect(page.getByRole('table', { name: 'Found' }).getByRole('link')).toHaveText(['Count']);

  await player.goTo('Chronicle');
  await page.getByRole('searchbox').fill('broken');
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('?');
  await player.dialog.getByRole('link', { name: 'Keys' }).click();
  await expect(player.dialog).toContainText('New battle');
});
