import { expect, test } from './organiser.ts';

const LIST = 'Warband: Otters\n\nUlf (60)\nSword (10)\n- Limp\nEir (35)\n- Squint\n\nCabin Boy';

const reading = (page, line, name) => page.getByLabel(`Line ${line} is`).getByRole('button', { name });

test('a list by hand shows what each line is, and is put right for one line or for all like it', async ({
  organiser,
  page,
}) => {
  await organiser.startCampaign('Mordheim');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await page.getByLabel('Or paste cells').fill(LIST);
  await expect(reading(page, 4, 'Equipment')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('row', { name: 'Line 9', exact: true })).toContainText('was not understood');
  await reading(page, 9, 'Character').click();
  await reading(page, 5, 'Injury or skill').click();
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

test('a pasted table shows a line that it left out, and one click makes it more of its row', async ({
  organiser,
  page,
}) => {
  await organiser.startBlank();
  await organiser.paste('Injuries (D6)\n1-2 Dead\n3-4 Lamed\n5-6 Shaken\n\nHe misses the next game.');
  await expect(page.getByText('1 of 5 to check')).toBeVisible();
  await reading(page, 6, 'More of a row').click();
  await expect(page.getByText('5 lines, none in doubt')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Misses the next game' })).toBeChecked();
});
