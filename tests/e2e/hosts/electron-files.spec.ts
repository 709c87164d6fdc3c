import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { ashes } from '../ashes.ts';
import { expect } from '../fixtures.ts';
import { Organiser } from '../own-rules/organiser.ts';
import { showScreens } from './screens.ts';
import { test } from './shell.ts';

test('rules and a roster saved from the desktop app start another campaign there', async ({ boot, page, folder }) => {
  const shell = await boot();
  await ashes(shell);
  const files = await showScreens(shell, page);
  const organiser = new Organiser(page);
  const rules = join(folder, 'Our Town.rules.json');
  const roster = join(folder, 'Roster.csv');

  await organiser.goTo('Print and share');
  await files.download('Save CSV', roster);
  await organiser.edit('Name and file');
  await page.getByLabel('Their name').fill('Our Town');
  await files.download('Save as a file', rules);
  expect(shell.seen.dialogs).toMatchObject([
    { title: 'Save Ashes – Status sheet.csv' },
    { title: 'Save Our Town.rules.json', defaultPath: rules },
  ]);

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await page.getByRole('link', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Embers');
  await files.open(rules);
  await expect(page.getByRole('radio', { name: /^Our Town/ })).toBeChecked();
  await organiser.press('Start the campaign');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await expect(page.getByLabel('Or paste cells')).toBeVisible();
  await files.open(roster);
  for (const name of ['Ulf', 'Bran']) await expect(page.getByLabel(`Take ${name}`)).toBeChecked();
  await page.close();
});

test('the desktop app saves a PDF of the report where the user says', async ({ boot, page, folder }) => {
  const shell = await boot();
  const { campaign } = await ashes(shell);
  await showScreens(shell, page, `#/c/${campaign}/share`);
  shell.user.path = join(folder, 'Week 1.pdf');
  await new Organiser(page).press('Save PDF');
  await expect(page.getByText(`Saved as ${shell.user.path}`)).toBeVisible();
  const { text } = await extractText(new Uint8Array(await readFile(shell.user.path)), { mergePages: true });
  expect(text).toContain('Ravens');
  expect(text).not.toContain('Print and share');
  await page.close();
});

test('a backup counts only once it is saved, and opens again; a second folder is filled', async ({
  boot,
  page,
  folder,
}) => {
  const shell = await boot();
  const { campaign } = await ashes(shell);
  const files = await showScreens(shell, page, `#/c/${campaign}/backups`);
  const organiser = new Organiser(page);
  const leftLaptop = async () => (await shell.call('backupStatus', { campaign })).leftLaptop;

  await organiser.press('Back up now');
  await expect.poll(() => shell.seen.dialogs).toHaveLength(1);
  expect(await leftLaptop()).toBeFalsy();
  const backup = (shell.user.path = join(folder, 'Ashes.muster.json'));
  await organiser.press('Back up now');
  await expect(page.getByText('A copy last left this laptop on')).toBeVisible();

  const stick = (shell.user.path = join(folder, 'Stick'));
  await mkdir(stick);
  await organiser.press('Choose a folder…');
  await expect(page.getByText(`Backups also go to ${stick}`)).toBeVisible();
  expect(await readdir(stick, { recursive: true })).toContainEqual(expect.stringMatching(/\.muster\.json$/));

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await expect(page.getByRole('heading', { name: 'Campaigns' })).toBeVisible();
  await files.open(backup);
  await expect(organiser.dialog).toContainText('This copy is the same');
  await page.close();
});
