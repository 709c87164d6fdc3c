import { expect, test } from './organiser.ts';

const LIST = 'Warband: Otters\n\nUlf (60)\nSword (10)\n- Limp\nEir (35)\n- Squint\n\nCabin Boy';

test('a list by hand shows what each line is, and is put right for one line or for all like it', async ({
  organiser,
  page,
}) => {
  await organiser.startCampaign('Mordheim');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await page.getByLabel('Or paste cells').fill(LIST);
  await expect(page.getByLabel('Line 4 is')).toHaveValue('kit');
  await expect(page.getByRole('row', { name: 'Line 9', exact: true })).toContainText('was not understood');
  await page.getByLabel('Line 9 is').selectOption('Character');
  await page.getByLabel('Line 5 is').selectOption('Injury or skill');
  await organiser.press('And 1 line like it');
  await expect(page.getByText('7 lines, none in doubt')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Eir', exact: true }).locator('.tag')).toHaveText('Squint');
  await expect(page.getByRole('button', { name: 'Import 3 characters' })).toBeVisible();
});
