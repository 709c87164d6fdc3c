import { costs, lined, pick, profile } from '../../unit/shared/import/army-builder.ts';
import { STORES, SYSTEM, WARDENS } from '../../unit/shared/import/catalogue-files.ts';
import { hasRealFiles, realFile } from '../../unit/support/real-folder.ts';
import { workbook } from '../../unit/shared/import/workbook-file.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test } from './organiser.ts';

const file = (name: string, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});
const line = (name: string, figures: string) =>
  profile(
    name,
    Object.fromEntries('M WS BS S T W I A LD'.split(' ').map((stat, at) => [stat, figures.split(' ')[at]])) as never,
  );
const upgrade = (name: string, number = 1, ...selections) => pick('upgrade', name, { number, selections });

const REIKLANDERS = JSON.stringify({
  roster: {
    name: 'Eel Wardens',
    customNotes: 'Sworn to the ferry.',
    forces: [
      {
        catalogueName: 'Reiklanders (1a)',
        selections: [
          upgrade(
            'Stash',
            1,
            upgrade('Gold', 12),
            upgrade('Wyrdstone', 2),
            upgrade('Equipment', 1, upgrade('Lantern')),
          ),
          pick('model', 'Youngblood', { profiles: [line('Youngblood', '4 2 2 3 3 1 3 1 6')], costs: costs(15) }),
          pick('model', 'Mercenary Captain', {
            customName: 'Reeve',
            costs: costs(70),
            profiles: [line('Captain', '3 5 4 3 3 1 4 1 8'), line('Human max', '4 6 6 4 4 3 6 4 9')],
            selections: [
              upgrade('Leader'),
              upgrade('Experience', 24),
              upgrade('Starting Equipment (Mercenaries)', 1, upgrade('Free Dagger'), upgrade('Sword')),
              upgrade('Serious Injuries', 1, upgrade('Leg Wound', 1, upgrade('-1 M'))),
              upgrade('+1 WS'),
              upgrade('Skills', 1, upgrade('Dodge')),
            ],
          }),
          lined('unit', 'Warriors', {
            profiles: [line('Warriors', '4 3 3 3 3 1 3 1 7')],
            selections: [pick('model', 'Warriors', { number: 3, costs: costs(75) }), upgrade('Experience', 3)],
          }),
        ],
      },
    ],
  },
});

test('a builder’s warband arrives whole, on its list', async ({ organiser, page }) => {
  await organiser.startCampaign('Mordheim');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await organiser.openFile('eels.json', REIKLANDERS);
  await expect(page.getByLabel('Its list')).toHaveValue('reikland');
  await page.getByLabel('Player', { exact: true }).fill('Ann');
  await organiser.press('They come as they stand');
  await expectAccessible(page, 'a warband’s preview');
  await organiser.press('Import 3 characters');

  await expect(organiser.fact('Gold crowns')).toContainText('12');
  await expect(organiser.fact('Wyrdstone shards')).toContainText('2');
  for (const text of ['Lantern', 'Sworn to the ferry.', 'Reikland Mercenaries'])
    await expect(page.getByRole('main')).toContainText(text);
  for (const text of ['Leader', 'Leg Wound', 'Dodge', 'Sword'])
    await expect(organiser.line('Reeve')).toContainText(text);
  await organiser.expectFigures('Eel Wardens', 'Reeve', '3 5 4 3 3 1 4 1 8 24');
  await organiser.expectFigures('Eel Wardens', 'Warriors', '4 3 3 3 3 1 3 1 7 3');
});

test('a workbook’s sheet is chosen, and corrections outlast a keystroke', async ({ organiser, page }) => {
  await organiser.startCampaign('Mordheim');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  const sheet = (name) => [
    ['Name', 'WS'],
    [name, 4],
  ];
  await page
    .locator('input[type=file]')
    .setInputFiles(file('club.xlsx', workbook({ Eels: sheet('Reeve'), Pike: sheet('Bors') })));
  await expect(page.getByRole('row', { name: 'Reeve' })).toBeVisible();
  await page.getByLabel('Sheet', { exact: true }).selectOption('Pike');
  await expect(page.getByRole('row', { name: 'Bors' })).toBeVisible();

  await organiser.press('Paste instead');
  const box = page.getByLabel('Or paste cells');
  await box.fill('Name\tCalled\tFencing\nP1\tUlf\t5\nP2\tEir\t3');
  await page.getByText('What each column holds').click();
  await organiser.fill(page.getByRole('main'), { Called: 'Name', Fencing: 'The stat WS' });
  await page.getByLabel('Take Eir').uncheck();
  await box.fill('Name\tCalled\tFencing\nP3\tBo\t2\nP1\tUlf\t5\nP2\tEir\t3');
  await expect(page.getByLabel('Take Eir')).not.toBeChecked();
  await expect(page.getByRole('row', { name: 'Ulf' }).getByRole('cell', { name: '5', exact: true })).toBeVisible();
});

test('one of the tables in a paste is picked, or they are joined', async ({ organiser, page }) => {
  await organiser.startBlank();
  await organiser.paste(
    'Crew\n1-2 Lost. Gone.\n3-6 Fine. Stays.\nOfficers (D66)\n11-26 Sunk. Gone.\n31-66 Well. Stays.',
  );
  await page.getByRole('radio', { name: /Officers/ }).check();
  await expect(page.getByLabel('The table’s name')).toHaveValue('Officers');
  await expect(page.getByRole('rowheader')).toHaveText([/Sunk/, /Well/]);
  await expectAccessible(page, 'a choice of tables');
  await page.getByLabel('join them').check();
  await expect(page.getByRole('rowheader')).toHaveCount(4);
});

test('a new campaign offers its book tables, which one paste and the grid fill', async ({ organiser, page }) => {
  await page.getByRole('link', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Club night');
  await page.getByRole('radio', { name: /^Heroes and Villains / }).check();
  await page.getByLabel('I have the book here').check();
  await organiser.press('Start the campaign');
  await page
    .getByLabel('Paste one table')
    .fill(
      'Melee Advance\n1-3 Duellist: +1 WS.\n4-6 Grit\n\nCharacteristic Increase\n1-2 +1 S (max 6)\n3-6 +1 T (max 5)',
    );
  await organiser.press('Fill the grid');
  await page.getByRole('region', { name: 'Morale Advance' }).getByLabel('Result of 2').fill('Stubborn');
  await expect(page.getByRole('region', { name: 'Characteristic Increase' }).getByLabel('Limit of 6')).toHaveValue('5');
  await expectAccessible(page, 'the book’s tables');
  await organiser.press('Save 13 rows');
  await expect(page.getByRole('heading', { name: /^Muster the first / })).toBeVisible();

  await organiser.goTo('Rules');
  await page.getByRole('link', { name: 'Melee Advance' }).click();
  await expect(page.getByRole('main')).toContainText('Duellist');
  await organiser.press(/^Undo: /);
  await expect(page.getByRole('main')).not.toContainText('Duellist');
});

async function openCatalogues(organiser, files) {
  await organiser.startCampaign('Mordheim');
  await organiser.edit('Lists');
  await organiser.page.getByRole('link', { name: 'Paste or open' }).click();
  await organiser.page.getByLabel('Catalogue files').setInputFiles(files);
}

/** Adds the list, and musters its leader with one weapon, and a Clansman. */
async function musterDwarfs(organiser, weapon: RegExp) {
  await organiser.press(/^Add \d types to the lists/);
  await organiser.saveRules();
  await organiser.goTo('Overview');
  await organiser.press(/^\+ Add an? /);
  // The game has Dwarfs of its own, which come first.
  await organiser.page
    .getByRole('button', { name: /^Dwarf / })
    .last()
    .click();
  await organiser.fill(organiser.page.getByRole('main'), { Player: 'Ann' });
  await organiser.press(weapon);
  await organiser.press('Add Clansmen, 40');
  await organiser.press('Muster');
}

test('a warband is mustered from a catalogue, once its missing file is opened too', async ({ organiser, page }) => {
  await openCatalogues(organiser, [file('Wardens.cat', WARDENS), file('Fenheim.gst', SYSTEM)]);
  await expect(page.getByText('uses the catalogue “Stores”, which is missing')).toBeVisible();
  await page.getByLabel('Catalogue files').setInputFiles(file('Stores.cat', STORES));
  await expect(page.getByText('which is missing')).toHaveCount(0);
  await expectAccessible(page, 'a catalogue’s preview');
  await musterDwarfs(organiser, /^Gaff/);
  await expect(organiser.fact('Gold crowns')).toContainText(String(500 - 85 - 7 - 40));
  await expect(organiser.line('Thane')).toContainText('Dagger, Gaff');
});

test('a warband is mustered from the published Dwarf catalogue', async ({ organiser }) => {
  test.skip(!hasRealFiles, 'The published files are not part of the project.');
  await openCatalogues(
    organiser,
    ['Dwarf Treasure Hunters.cat', 'data.cat', 'Mordheim.gst'].map((name) => realFile(`catalogues/${name}`)),
  );
  await expect(organiser.page.getByRole('button', { name: /^Add \d+ types/ })).toBeDisabled();
  await organiser.press('Keep both lists');
  await musterDwarfs(organiser, /^Dwarf axe/i);
  await expect(organiser.fact('Gold crowns')).toContainText(String(500 - 85 - 15 - 40));
  await expect(organiser.line('Noble')).toContainText(/Dwarf axe/i);
});
