import { copyFile, mkdir, readFile, rename, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { battle, note } from '../../scripts/play/moves.ts';
import { Seat } from '../../scripts/play/seat.ts';
import { CANNOT_MOUNT, smallDisk } from '../small-disk.ts';
import { ashes } from './ashes.ts';
import { expectAccessible } from './axe.ts';
import { expect, test, type App } from './fixtures.ts';
import { launch } from './launch.ts';

const fileOf = (app: App) => join(app.dataDir, 'campaigns', 'Ashes.muster.json');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const openFile = (page: Page, path: string) => page.getByLabel('A campaign file').setInputFiles(path);

/** Makes an automatic backup of the campaign as it is. */
async function backedUp(app: App, { campaign }: Seat) {
  const [bytes] = await app.call('backUpNow', { campaign });
  await app.call('backups', { campaign });
  return Buffer.from(bytes).toString();
}

test('a campaign is backed up, the data folder is wiped, and the file brings it back', async ({
  app,
  page,
  folder,
}) => {
  const seat = await ashes(app);
  const { campaign, state } = seat;
  // Large enough to be kept in several chunks.
  for (let count = 0; count < 90; count++) await seat.play(note('−'.repeat(10_000)));
  await page.goto(`${app.url}#/c/${campaign}`);
  await expect(page.getByText('No copy has left this laptop yet.')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up now').click()]);
  const saved = join(folder, download.suggestedFilename());
  await download.saveAs(saved);
  expect((await readFile(saved)).equals(await readFile(fileOf(app)))).toBe(true);
  await expect(page.getByText('A copy was downloaded on')).toBeVisible();
  expect((await app.call('backupStatus', { campaign })).leftLaptop).toBeUndefined();

  await page.goto('about:blank');
  await app.restart({ whileStopped: () => rm(app.dataDir, { recursive: true }) });
  await expect(page.getByText('Your club has no campaign here yet.')).toBeVisible();
  await openFile(page, saved);
  await expect(page.getByText('1 battle recorded')).toBeVisible();
  expect((await Seat.take(app.call, campaign)).state).toEqual(state);
});

test('the second folder is shown when it is away, and outlives the data folder', async ({ app, page, folder }) => {
  const stick = join(folder, 'stick');
  const pocket = join(folder, 'pocket');
  const { campaign } = await ashes(app);
  await page.goto(`${app.url}#/c/${campaign}/backups`);
  await expect(page.getByText('--second-copy')).toBeVisible();
  await mkdir(stick);
  await app.restart({ args: ['--second-copy', stick] });
  await expect(page.getByRole('cell', { name: 'Second folder' })).toBeVisible();
  await expectAccessible(page, 'A second folder');

  await app.restart({ whileStopped: () => rename(stick, pocket) });
  await expect(page.getByText(`The second folder is not there: ${stick}`)).toBeVisible();

  await page.goto('about:blank');
  await app.restart({ whileStopped: () => rm(app.dataDir, { recursive: true }), args: ['--second-copy', pocket] });
  await expect(page.getByRole('heading', { name: 'The file of Ashes is missing' })).toBeVisible();
  await button(page, 'Restore this backup').click();
  await expect(page.getByText('1 battle recorded')).toBeVisible();
});

test('a backup shows what it holds and what restoring it would change, and that can be undone', async ({
  app,
  page,
}) => {
  const { campaign } = await ashes(app);
  await page.goto(`${app.url}#/c/${campaign}/backups`);
  const first = page.getByRole('row', { name: /Before the day’s first change 0 Start the campaign/ });
  await first.getByRole('button', { name: 'Restore…' }).click();
  const preview = page.getByRole('dialog');
  await expect(preview).toContainText(/Wolves v Ravens\s*Removed by a restore/);
  await expect(preview).toContainText(/Ravens\s*was\s*In the campaign\s*becomes\s*Not in the campaign/);
  await expectAccessible(page, 'The preview of a restore');
  await preview.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('row', { name: /Before a restore 1 Wolves/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ravens' })).toBeHidden();
  await button(page, 'Undo').last().click();
  await expect(page.getByRole('link', { name: 'Ravens' })).toBeVisible();
  await page.getByRole('link', { name: 'Chronicle' }).click();
  await expect(page.getByRole('article', { name: 'Wolves v Ravens' })).toContainText('Brought back by Undo');
});

test('a diverged copy that is dropped on Home is merged, and is then only older', async ({ app, page, folder }) => {
  const seat = await ashes(app);
  const { campaign } = seat;
  const laptop = await launch(['--data', join(folder, 'home')]);
  const copy = join(folder, 'copy.muster.json');
  try {
    await laptop.call('openFile', Buffer.from(await backedUp(app, seat)));
    const atHome = await Seat.take(laptop.call, campaign);
    atHome.newId = () => 'at-home';
    await atHome.play(battle({ draw: ['Ravens', 'Wolves'] }));
    await writeFile(copy, await laptop.call('backUpNow', { campaign }));
  } finally {
    await laptop.stop();
  }
  await seat.play(note('Typed at the club'));

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'copy.muster.json'));
      return transfer;
    },
    await readFile(copy, 'utf8'),
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog', { name: 'The two copies have diverged' })).toContainText(
    /Only in the copy\s*Ravens.*Only here\s*Note/s,
  );
  await expectAccessible(page, 'The merge dialog');
  await button(page, 'Merge').click();
  await expect(page.getByText('2 battles recorded')).toBeVisible();
  await page.getByRole('link', { name: 'Chronicle' }).click();
  await expect(page.getByText('Typed at the club')).toBeVisible();

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await openFile(page, copy);
  await expect(page.getByRole('dialog', { name: 'This copy is older' })).toBeVisible();
});

test('a copy named on the command line is compared on the Overview', async ({ app, page, folder }) => {
  const seat = await ashes(app);
  const older = await backedUp(app, seat);
  const newer = join(folder, 'newer.muster.json');
  await seat.play(battle({ draw: ['Ravens', 'Wolves'] }));
  await copyFile(fileOf(app), newer);
  await app.restart({ whileStopped: () => writeFile(fileOf(app), older), args: [newer] });
  await page.goto(app.url.replace(/#.*/, `#/c/${seat.campaign}`));
  await expect(page.getByRole('dialog', { name: 'This copy is newer' })).toBeVisible();
  await button(page, 'Merge').click();
  await expect(page.getByText('2 battles recorded')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a damaged file is named, stops no other, and gives way to its newest backup', async ({ app, page }) => {
  await app.call('openExample', { game: 'mousillon' });
  await backedUp(app, await ashes(app));
  await app.restart({ whileStopped: () => truncate(fileOf(app), 5000) });
  const damaged = page.getByRole('region', { name: 'Ashes.muster.json' });
  await expect(damaged).toContainText(/It is cut short.*It has 1 battle/s);
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(1);
  await expectAccessible(page, 'A damaged file');

  await openFile(page, fileOf(app));
  await expect(page.getByText('Ashes.muster.json was not opened. It is cut short')).toBeVisible();
  await button(page, 'Restore this backup').click();
  await expect(page.getByText('1 battle recorded')).toBeVisible();
  expect(await readFile(join(app.dataDir, 'bin', 'Ashes.muster.json'))).toHaveLength(5000);
});

test('a deleted campaign waits in the bin until it is put back', async ({ app, page }) => {
  await ashes(app);
  await page.reload();
  await button(page, 'Delete Ashes').click();
  await expect(page.getByText('Your club has no campaign here yet.')).toBeVisible();
  await expect(page.getByText('The bin (1)')).toBeVisible();
  await app.restart();
  await page.getByText('The bin (1)').click();
  await expectAccessible(page, 'The bin');
  await button(page, 'Put back Ashes.muster.json').click();
  await page.getByRole('link', { name: 'Ashes' }).click();
  await expect(page.getByText('1 battle recorded')).toBeVisible();
});

test('on a full disk the battle is not saved, the dice stay, and trying again works', async ({ app, page }) => {
  const campaigns = join(app.dataDir, 'campaigns');
  await mkdir(campaigns);
  const disk = smallDisk(campaigns);
  test.skip(!disk, CANNOT_MOUNT);
  try {
    const { campaign } = await ashes(app);
    await page.goto(`${app.url}#/c/${campaign}`);
    await button(page, 'New battle').click();
    await button(page, 'Ravens Ann').click();
    await button(page, 'Wolves Bob').click();
    await button(page, 'Won').first().click();
    const die = page.locator('input.die').first();
    await die.click();
    await page.keyboard.type('26');

    await disk!.fill();
    await button(page, 'Record').click();
    await expect(page.getByText(/Not saved.*the disk is full/)).toBeVisible();
    await expect(die).toHaveValue('2');
    await disk!.free();
    await button(page, 'Record').click();
    await expect(page.getByText('2 battles recorded')).toBeVisible();
    expect(await readFile(fileOf(app), 'utf8')).toContain('Chest Wound (−1 T)');
  } finally {
    disk?.unmount();
  }
});
