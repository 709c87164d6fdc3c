import { army } from '../armies.ts';
import { expectAccessible } from '../axe.ts';
import { expect, HUMAN, MARINE, test } from '../player.ts';

test('Quick roll keeps its dice when the side turns out to have lost', async ({ player, page }) => {
  await page.getByRole('link', { name: 'Quick roll' }).click();
  const roll = page.getByRole('region', { name: 'The roll' });
  await player.roll(roll, '13');
  await page.getByLabel('Their side lost').check();
  await expect(roll).toContainText(/Severely Wounded.*Captured!/s);
});

test('a warband’s forms ask or show, and guess nothing', async ({ player, page }) => {
  const { dialog } = player;
  await player.startCampaign('Mordheim');
  await player.addArmy('Drowned', 'Ben', HUMAN, ['Count']);
  await player.addForce('Lilies', 'Ann');
  await player.addCharacter('Lads', HUMAN, { role: 'Henchman group', Type: 'Warrior', Members: '3' });

  await test.step('a type is offered, and a longer one leaves the form alone', async () => {
    await player.press('Add a character');
    await dialog.getByLabel('Type', { exact: true }).pressSequentially('Warrior');
    await expect(dialog.getByRole('button', { name: /^Use the profile that Lads started with/ })).toBeVisible();
    await page.keyboard.type(' Priest');
    await expect(dialog.getByRole('button', { name: 'Hero', exact: true })).toHaveAttribute('aria-pressed', 'true');
    await expect(dialog.getByLabel('M', { exact: true })).toHaveValue('');
    await player.fill(dialog, { Name: 'Aubin', WS: HUMAN, Race: 'Human' });
    await dialog.getByLabel('Already in the campaign').check();
    await player.fill(dialog, { Experience: '8' });
    await expect(dialog.getByLabel('Experience at the start')).toHaveAttribute('placeholder', '8');
    await expectAccessible(page, 'A veteran');
    await player.confirm('Save');
  });

  await test.step('two dice in a group’s row are two of that group, under columns in the rules’ order', async () => {
    await player.beginBattle('Lilies', 'Drowned');
    await expect(player.side('Lilies').locator('.caption .counts')).toHaveText(/Enemies put out\s*Scenario XP/);
    await player.roll('Lads', '15');
    await expect(page.getByLabel('How many of Lads fell')).toHaveValue('2');
    await expect(page.getByLabel('Aubin fell')).not.toBeChecked();
    await player.roll('Aubin', '22');
  });

  await test.step('someone hired while the battle is open is ticked, and someone unticked stays so', async () => {
    await page.getByLabel('Count played').uncheck();
    await player.goTo('Lilies');
    await player.press('Add a character');
    await player.fill(dialog, { Name: 'Late', Type: 'warrior' });
    await player.press(/^Use the profile/, dialog);
    await player.confirm('Save');
    await page.getByRole('navigation', { name: 'Unfinished' }).getByRole('link').click();
    await expect(page.getByLabel('Late played')).toBeChecked();
    await expect(page.getByLabel('Count played')).not.toBeChecked();
    await player.record();
    await player.expectFigures('Lilies', 'Late', `${HUMAN} 1`);
  });

  await test.step('pasting the line of a hero with a Leg Wound changes nothing, and the form just closes', async () => {
    await player.openCharacter('Lilies', 'Aubin');
    await player.press('Edit');
    await player.fill(dialog, { WS: '3 3 3 3 3 1 3 1 7' });
    await player.confirm('Save');
    await player.expectFigures('Lilies', 'Aubin', '3 3 3 3 3 1 3 1 7 10');
    await expect(page.getByRole('navigation', { name: 'Unfinished' })).toHaveText('');
  });
});

test('a rescue reopens its draft, is not offered once the campaign is over, and carries into the next season', async ({
  given,
  player,
  page,
}) => {
  const rescue = page.getByRole('button', { name: 'Play “The rescue of Titus”' });
  await given('crusade-of-vengeance', army('Host', 'Ben'), army('Ninth', 'Ann', MARINE, ['Titus']));
  await player.beginBattle('Host', 'Ninth');
  await player.roll('Titus', '341');
  await player.record();

  await rescue.click();
  await page.getByLabel('Notes').fill('Half played');
  await player.goTo('Overview');
  await rescue.click();
  await expect(page.getByLabel('Notes')).toHaveValue('Half played');

  await player.goTo('Campaign');
  await player.press('Finish the campaign');
  await player.confirm('Finish it anyway');
  await expect(player.matter(/^Titus: Held by Host/)).toBeVisible();
  await expect(rescue).toHaveCount(0);
  await page.getByRole('link', { name: 'Start the next season' }).click();
  await page.getByRole('checkbox', { name: 'Titus' }).check();
  await expect(page.getByRole('button', { name: 'Still a captive' })).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'The next season');
  await player.press('Start the next season');
  await expect(rescue).toBeVisible();
});
