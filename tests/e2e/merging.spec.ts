import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { battle, deed } from '../../scripts/play/moves.ts';
import { buy } from '../../scripts/play/list-moves.ts';
import { Seat } from '../../scripts/play/seat.ts';
import { ashes } from './ashes.ts';
import { expectAccessible } from './axe.ts';
import { expect, test, type App } from './fixtures.ts';
import { launch } from './launch.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const fileOf = async (call: App['call'], campaign: string) => Buffer.concat(await call('backUpNow', { campaign }));
const openFile = (page: Page, buffer: Buffer) =>
  page.getByLabel('A campaign file').setInputFiles({ name: 'copy.muster.json', mimeType: 'application/json', buffer });

test('a battle that two laptops recorded counts once, until the reviewer says that there were two', async ({
  app,
  page,
  folder,
}) => {
  const seat = await ashes(app);
  const { campaign } = seat;
  const laptop = await launch(['--data', join(folder, 'home')]);
  try {
    await laptop.call('openFile', await fileOf(app.call, campaign));
    const atHome = await Seat.take(laptop.call, campaign);
    atHome.newId = () => 'at-home';
    await seat.play(battle({ draw: ['Ravens', 'Wolves'] }));
    await atHome.play(battle({ draw: ['Wolves', 'Ravens'], fell: { Bran: [26] } }));
    await openFile(page, await fileOf(laptop.call, campaign));
  } finally {
    await laptop.stop();
  }
  await expect(page.getByRole('dialog')).toContainText('Is it the same, or two?');
  await button(page, 'Merge').click();
  await expect(page.getByText('2 battles recorded')).toBeVisible();
  await expect(page.getByRole('group', { name: /^Review/ })).toContainText(/The other copy.*Chest Wound/s);
  await expectAccessible(page, 'The same, or two');
  await button(page, 'Two: count both').click();
  await expect(page.getByText('3 battles recorded')).toBeVisible();
});

test('two laptops’ purchases for one warband are shown line by line, and one line can be counted twice', async ({
  app,
  page,
  folder,
}) => {
  const seat = await ashes(app);
  const { campaign } = seat;
  const laptop = await launch(['--data', join(folder, 'home')]);
  try {
    await laptop.call('openFile', await fileOf(app.call, campaign));
    const atHome = await Seat.take(laptop.call, campaign);
    atHome.newId = () => 'at-home';
    await seat.play(buy('Ravens', 'Axe'), buy('Ravens', 'Shield'), buy('Ravens', 'Spear'));
    await atHome.play(buy('Ravens', 'Shield'), buy('Ravens', 'Axe'), buy('Ravens', 'Bow'));
    await openFile(page, await fileOf(laptop.call, campaign));
  } finally {
    await laptop.stop();
  }
  await button(page, 'Merge').click();
  const item = page.getByRole('group', { name: 'Review Ravens' });
  await expect(item.locator('tbody tr')).toHaveText([/Axe.*Axe/s, /Shield.*Shield/s, /Spear/, /Bow/]);
  await expectAccessible(page, 'Line by line');
  await item
    .getByRole('combobox', { name: /^Ravens.*Axe/ })
    .first()
    .selectOption('Twice');
  await button(page, 'Count them as shown').click();
  await expect(item).toBeHidden();
  const { holders } = (await Seat.take(app.call, campaign)).state;
  const { items } = [...holders.values()].find(({ name }) => name === 'Ravens')!;
  expect(items.map(({ name }) => name).slice(-5)).toEqual(['Axe', 'Shield', 'Spear', 'Axe', 'Bow']);
});

test('a file from Back up now is gone back to on Backups, and what that took out can be merged again', async ({
  app,
  page,
}) => {
  const seat = await ashes(app);
  const { campaign } = seat;
  const before = await fileOf(app.call, campaign);
  await seat.play(battle({ draw: ['Ravens', 'Wolves'] }));
  const after = await fileOf(app.call, campaign);
  await page.goto(`${app.url}#/c/${campaign}/backups`);
  await openFile(page, before);
  await button(page, 'Go back to this copy…').click();
  await expect(page.getByRole('dialog', { name: 'Go back to this copy?' })).toContainText('Removed by a restore');
  await button(page, 'Restore').click();
  await expect(page.getByText('1 battle recorded')).toBeVisible();

  await page.getByRole('link', { name: 'Backups' }).click();
  await openFile(page, after);
  await expect(page.getByRole('dialog')).toContainText(/A restore took these out of one copy\s*Ravens v Wolves/);
  await expect(page.getByLabel('Keep them')).toBeChecked();
  await expectAccessible(page, 'What a restore took out');
  await button(page, 'Merge').click();
  await expect(page.getByText('2 battles recorded')).toBeVisible();
});

test('a campaign of format 1 is offered the newer rules, and is asked about a table that the club had changed', async ({
  app,
  page,
}) => {
  const { campaign } = await app.call(
    'openFile',
    await readFile(new URL('../samples/format-1/mordheim.muster.json', import.meta.url)),
  );
  const seat = await Seat.take(app.call, campaign);
  const { edits } = await app.call('rulesUpdate', { campaign });
  const changed = edits.find(({ section, was }) => section === 'tables' && was).id;
  const tables = seat.state.campaign.rules.tables.map((table) =>
    table.id === changed ? { ...table, name: 'Ours' } : table,
  );
  await seat.play(deed({ kind: 'campaign', rules: { tables } }));
  await page.goto(`${app.url}#/c/${campaign}`);
  await button(page, 'See what changes').click();
  await button(page, 'Update the rules').click();
  await expect(page.getByRole('dialog').locator('.problem')).toContainText('The club has changed');
  await expectAccessible(page, 'The rules update');
  await button(page, 'Keep the club’s version').click();
  await button(page, 'Update the rules').click();
  await expect(page.getByText('Recorded: Update the rules')).toBeVisible();
  await expect(button(page, 'See what changes')).toBeHidden();
  expect((await Seat.take(app.call, campaign)).state.campaign.rules.tables.map(({ name }) => name)).toContain('Ours');
  await button(page, 'Undo').last().click();
  await expect(button(page, 'See what changes')).toBeVisible();
});

test('a correction that a restore has overtaken offers to start again, or to keep what was typed', async ({
  app,
  page,
}) => {
  const seat = await ashes(app);
  const { campaign } = seat;
  const file = await fileOf(app.call, campaign);
  const [{ slot }] = (await app.call('chronicle', { campaign, skip: 0, take: 1 })).entries;
  const draft = await app.call('reopen', { campaign, slot });
  await seat.record({ ...draft, request: { ...draft.request, note: 'In the rain' } });
  const { offer } = await app.call('openFile', file);
  await page.goto(`${app.url}#/c/${campaign}/chronicle`);
  await button(page, 'Correct').first().click();
  await page.locator('input.die').first().click();
  await page.keyboard.type('26');
  await app.call('restore', { campaign, offer });
  await button(page, 'Save the correction…').click();
  await expect(page.getByText(/Not saved.*has been changed since you opened it/)).toBeVisible();
  await expect(button(page, 'Start again from the chronicle')).toBeVisible();
  await button(page, 'Keep what I typed').click();
  await button(page, 'Save the correction…').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('article', { name: 'Wolves v Ravens' })).toContainText('Chest Wound');
});

test('a battle dated ten years ahead is asked about', async ({ app, page }) => {
  const { campaign } = await ashes(app);
  await page.goto(`${app.url}#/c/${campaign}`);
  for (const name of ['New battle', 'Ravens Ann', 'Wolves Bob']) await button(page, name).click();
  await button(page, 'Won').first().click();
  const year = new Date().getFullYear() + 10;
  await page.getByLabel('Date').fill(`${year}-03-05`);
  await button(page, 'Record').click();
  await expect(page.getByRole('dialog', { name: 'Is the date right?' })).toContainText(`5 Mar ${year}`);
  await button(page, 'Change the date').click();
  await expect(page.getByLabel('Date')).toBeFocused();
  await button(page, 'Record').click();
  await button(page, 'The date is right').click();
  await expect(page.getByText('2 battles recorded')).toBeVisible();
});

test('a slow double-click on Delete removes one campaign', async ({ app, page }) => {
  for (const name of ['First', 'Second']) await Seat.found(app.call, name, 'crusade-of-vengeance');
  await page.reload();
  await button(page, 'Delete Second').hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(button(page, 'Delete Second')).toBeHidden();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByText('The bin (1)')).toBeVisible();
  expect((await app.call('home', {})).campaigns).toMatchObject([{ name: 'First' }]);
});
