import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { htmlOf } from '../../../shared/reports/writers/html.ts';
import { pocketOf } from '../../../shared/reports/writers/pocket.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test } from '../player.ts';
import { faultsOnAPhone } from './phone.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
const file = (name: string, mimeType: string, contents: Buffer | string) => ({
  name,
  mimeType,
  buffer: Buffer.from(contents),
});

test('a player gives a character a portrait and a force its colour, and what is no picture is refused', async ({
  app,
  page,
  player,
}) => {
  const png = file('face.png', 'image/png', await page.screenshot());
  await page.goto(`${app.url}#/c/${await app.call('openExample', { game: 'crusade-of-vengeance' })}`);
  await player.goTo('The Ashen Vigil');
  await player.press('Change the colour and banner');
  await player.dialog.getByLabel('Another colour').fill('#ffff66');
  await expectAccessible(page, 'Colours');
  await player.confirm('Save');
  await page.getByRole('link', { name: 'Oren Valdis' }).first().click();
  await player.press('Change the portrait');
  const chooser = player.dialog.locator('input[type=file]');
  for (const other of [file('notes.png', 'image/png', 'Not a picture'), file('badge.svg', 'image/svg+xml', SVG)]) {
    await chooser.setInputFiles(other);
    await expect(page.getByText(`${other.name} is not a picture that can be read here.`)).toBeVisible();
  }
  await chooser.setInputFiles(png);
  await expect(player.dialog.locator('img')).toHaveJSProperty('naturalWidth', 360);
  await player.confirm('Save');
  const portrait = page.getByRole('button', { name: 'Change the portrait' }).locator('img');
  await expect(portrait).toBeVisible();
  await expectAccessible(page, 'A record of service');
  await page.keyboard.press('Control+z');
  await expect(portrait).toHaveCount(0);
});

test('a story, a dispatch and an epitaph go home in the pocket edition', async ({ app, page, player, folder }) => {
  const png = file('table.png', 'image/png', await page.screenshot());
  await page.goto(`${app.url}#/c/${await app.call('openExample', { game: 'crusade-of-vengeance' })}/chronicle`);
  const battle = page.getByRole('article', { name: 'The Hollow Choir v The Ashen Vigil' });
  await expect(battle).toContainText('Ishmael Korr was captured by The Hollow Choir.');
  await expect(battle).not.toContainText('Character Death Table');
  await battle.getByText('Dice and answers').click();
  await expect(battle).toContainText('Character Death Table');
  await player.press('Add a story', battle);
  await player.fill(player.dialog, { 'Told by': 'The Hollow Choir', 'What happened': 'We <b>sang</b>.\nThey fled.' });
  await player.dialog.locator('input[type=file]').setInputFiles(png);
  await player.dialog.getByLabel('Caption 1').fill('The nave');
  await expectAccessible(page, 'Writing a story');
  await player.confirm('Save');
  await expect(battle).toContainText('We <b>sang</b>.');
  await player.press('Write a dispatch');
  await player.fill(player.dialog, { 'The news': 'The hive gates are open.' });
  await player.confirm('Save');
  await expectAccessible(page, 'The chronicle');

  await page.getByRole('link', { name: 'Hall of the fallen' }).click();
  await page
    .getByRole('article', { name: 'Dreth Kull' })
    .getByRole('button', { name: /epitaph/ })
    .click();
  await player.fill(player.dialog, { Epitaph: 'Brief, but loud.' });
  await player.confirm('Save');
  await expect(page.getByRole('article', { name: 'Dreth Kull' })).toContainText('Brief, but loud.');
  await expectAccessible(page, 'The hall of the fallen');

  await player.goTo('Print and share');
  await player.press('Pocket edition');
  await expectAccessible(page, 'The pocket edition');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save the pocket edition')]);
  await download.saveAs(join(folder, 'pocket.html'));
  const phone = await page.context().browser()!.newPage({ javaScriptEnabled: false });
  await phone.goto(pathToFileURL(join(folder, 'pocket.html')).href);
  for (const words of ['We <b>sang</b>.', 'The nave', 'The hive gates are open.', 'Brief, but loud.'])
    await expect(phone.getByText(words)).toBeVisible();
  await phone.close();
});

test('every saved page fits a phone, with no broken word and no request', async ({ app, browser, folder }) => {
  const kinds = {
    mousillon: ['status', 'force', 'cards', 'battle', 'digest', 'fallen', 'rules'],
    'heroes-and-villains': ['status'],
  };
  for (const [game, saved] of Object.entries(kinds)) {
    const campaign = await app.call('openExample', { game });
    for (const kind of [...saved, 'pocket']) {
      const path = join(folder, `${game}-${kind}.html`);
      await writeFile(
        path,
        (kind === 'pocket' ? pocketOf : htmlOf)(await app.call('report', { campaign, request: { kind } })),
      );
      expect.soft(await faultsOnAPhone(browser, pathToFileURL(path).href), `${game}: ${kind}`).toEqual([]);
    }
  }
});
