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

test('an effect from a row that says more starts unticked, and a column can be the games missed', async ({
  organiser,
  page,
}) => {
  await organiser.startBlank();
  await organiser.paste(
    'D6\tResult\tEffect\tTurns in sick bay\n1-3\tThrown\tHis horse is killed.\t2\n4-6\tLamed\t-1 M\t',
  );
  await expect(page.getByRole('checkbox', { name: /Dead/ })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: '−1 M for good' })).toBeChecked();
  await page.getByLabel('The column “Turns in sick bay” holds').selectOption('Games missed');
  await expect(page.getByRole('checkbox', { name: 'Misses the next 2 games' })).toBeChecked();
  await expect(page.getByText('Unticked, and so left out: 1 suggested effect.')).toBeVisible();
});
