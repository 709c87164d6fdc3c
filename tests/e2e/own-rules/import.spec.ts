import { readFile } from 'node:fs/promises';
import { expect, test } from './organiser.ts';

const SHEET = `Warband;Player;Name;Role;Count;Points;M;WS;BS;S;T;W;I;A;Ld;Save;XP;Race;Equipment
Lilies;Ann;Aubin;Hero;1;60;4;4;4;3;3;1;4;1;8;5+;20;Dwarf;Sword, Helmet
Lilies;Ann;Hounds;Henchmen;3;45;fast;4;0;4;3;1;4;1;5;;0;Human;
Lilies;Ann;Spare;Hero;1;15;4;2;2;3;3;1;3;1;6;;0;;
Drowned;Ben;Count;Hero;1;110;6;4;4;4;4;2;5;2;8;;20;Vampire;Axe`;

/** A sheet with no Race column leaves it to be chosen, once for them all. */
async function allAre(organiser, race: string) {
  await organiser.dialog.getByLabel('Race', { exact: true }).first().selectOption(race);
  await organiser.press(`${race} for the rest too`);
  await organiser.confirm('Save');
}

test('a spreadsheet brings two forces as they stand, says what does not fit, and is undone in one step', async ({
  organiser,
  page,
}) => {
  await organiser.startCampaign('Mordheim');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await organiser.openFile('club.csv', SHEET);
  await expect(page.getByText('These rules have no Save.')).toBeVisible();
  await page.getByLabel(/M is “fast” for Hounds/).fill('7');
  await page.getByLabel('Take Spare').uncheck();
  await organiser.press('Import 3 characters');
  await expect(page.getByText('Say whether they are new recruits.')).toBeVisible();
  await organiser.press('They come as they stand');
  await organiser.press('Import 3 characters');
  await expect(page.getByText('Gold crowns must be a whole number.')).toHaveCount(2);
  for (const treasury of await page.getByLabel('Gold crowns now').all()) await treasury.fill('37');
  await organiser.press('Import 3 characters');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lilies');
  await expect(organiser.fact('Gold crowns')).toContainText('37');
  await expect(organiser.fact('Warriors')).toContainText('4');
  await expect(organiser.line('Spare')).toHaveCount(0);
  await organiser.expectFigures('Lilies', 'Hounds', '7 4 0 4 3 1 4 1 5 0');
  await organiser.expectFigures('Drowned', 'Count', '6 4 4 4 4 2 5 2 8 20');
  await organiser.openCharacter('Lilies', 'Aubin');
  for (const text of ['Dwarf', 'Helmet', 'Save: 5+']) await expect(page.getByRole('main')).toContainText(text);
  await organiser.goTo('Overview');
  await organiser.press(/^Undo: /);
  await expect(page.getByRole('heading', { name: /^Muster the first / })).toBeVisible();
});

test('new recruits that are pasted onto a roster go through the recruiting steps', async ({ organiser, page }) => {
  await organiser.startCampaign('Mordheim');
  await organiser.addForce('Lilies', 'Ann');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page.getByLabel('Or paste cells').fill('Name\tWS\tOutlay\nAubin\t4\t60\nBors\t3\t35');
  await page.getByText('What each column holds').click();
  await organiser.fill(page.getByRole('main'), { Outlay: 'Points' });
  await organiser.press('They are new recruits');
  await organiser.press('Import 2 characters');
  await allAre(organiser, 'Dwarf');
  await expect(organiser.line('Bors')).toBeVisible();
  await expect(organiser.fact('Gold crowns')).toContainText('405');
});

test('blank rules take their stats from the first roster, which can hold 200 characters', async ({
  organiser,
  page,
}) => {
  await organiser.startBlank();
  await organiser.goTo('Overview');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await organiser.openFile('broken.ros', '<?xml version="1.0"?><roster><forces>');
  await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toHaveCount(1);
  const rows = Array.from({ length: 200 }, (_, at) => `Ganger ${at + 1},5",4+,3`);
  await organiser.openFile('Horde.csv', ['Name,M,WS,T', ...rows].join('\n'));
  await page.getByLabel('Player', { exact: true }).fill('Ann');
  await organiser.press('Import 200 characters');
  await organiser.expectFigures('Horde', 'Ganger 200', '5 4+ 3');
  await organiser.edit('Stats');
  await expect(page.getByRole('row', { name: 'WS', exact: true }).getByLabel('Kind')).toHaveValue('lower');
});

test('our own CSV export imports into another campaign', async ({ organiser, page }) => {
  await organiser.startCampaign('Mordheim');
  await organiser.addForce('Lilies', 'Ann');
  await organiser.addCharacter('=Aubin', '4 4 4 3 3 1 4 1 8', {
    Experience: '20',
    Race: 'Dwarf',
    'Equipment, with commas between': 'Sword, Helmet',
  });
  await organiser.addCharacter('Hounds', '6 4 0 4 3 1 4 1 5', { role: 'Henchman group', Members: '3' });
  await organiser.goTo('Print and share');
  const downloading = page.waitForEvent('download');
  await organiser.press('Save CSV');
  const csv = await readFile(await (await downloading).path(), 'utf8');

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await organiser.startCampaign('Mordheim', 'Next year');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await organiser.openFile('export.csv', csv);
  await organiser.press('They come as they stand');
  await page.getByLabel('Gold crowns now').fill('0');
  await organiser.press('Import 2 characters');
  await expect(organiser.fact('Warriors')).toContainText('4');
  await organiser.expectFigures('Lilies', '=Aubin', '4 4 4 3 3 1 4 1 8 20');
  await expect(organiser.line('=Aubin')).toContainText('Sword, Helmet');
  await expect(page.getByRole('main')).toContainText('Ann');
  await organiser.openCharacter('Lilies', '=Aubin');
  await expect(page.getByRole('main')).toContainText('Dwarf');
});
