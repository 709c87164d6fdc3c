import { expectAccessible } from '../axe.ts';
import { expect, FORUM_POST, test } from './organiser.ts';

const PARTS = [
  ['House rules'],
  ['Battles'],
  ['Buttons'],
  ['To-dos'],
  ['Stats'],
  ['Roles'],
  ['Marks'],
  ['Counters'],
  ['More rules'],
  ['Name and file'],
  ['Advanced', 'Catalogues'],
  ['Advanced', 'Settings'],
  ['Advanced', 'JSON'],
] as const;

test('the editor and the import are accessible', async ({ organiser, page }) => {
  test.slow();
  const look = (screen: string) => expectAccessible(page, screen);
  await organiser.press(/^Mousillon/);
  await organiser.edit();
  await organiser.openRow('24');
  await organiser.choose('Add a modifier', 'A question with several answers');
  await look('Tables');
  await organiser.press('Change when it is rolled');
  await look('When it is rolled');
  await organiser.press('Close');
  await page.getByRole('link', { name: 'Paste a table' }).click();
  await organiser.paste(FORUM_POST);
  await look('Paste');
  for (const [part, within] of PARTS) {
    await organiser.turnTo(part, within);
    await look(within ?? part);
  }
  await page
    .getByRole('list', { name: /^(Forces|Warbands|Armies)$/ })
    .getByRole('link')
    .first()
    .click();
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page.getByLabel('Or paste cells').fill('Name,M,WS,Save,XP,Items\nUlf,D6,4,5+,3,Axe\nInga,4,3,,0,');
  await page.getByText('What each column holds').click();
  await page.getByLabel('Take Inga').uncheck();
  await look('Import');
  await organiser.press('They are new recruits');
  await organiser.press('Import 1 character');
  await expect(organiser.dialog).toBeVisible();
  await look('Recruiting an import');
});

test('Ctrl+Enter in a dialog does not save the rules behind it', async ({ organiser, page }) => {
  await organiser.startBlank();
  await organiser.paste(FORUM_POST);
  await organiser.press('Add the table');
  await organiser.press(/^\+ Add an? /);
  await organiser.fill(organiser.dialog, { Name: 'Lilies', Player: 'Ann' });
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lilies');
  await organiser.goTo('Rules');
  await expect(page.getByText('There are no tables yet.')).toBeVisible();
});

test('a table is pasted, given an effect and saved with the keyboard alone', async ({ organiser, page }) => {
  const { keyboard } = page;
  async function activate(name: string | RegExp) {
    const target = page.getByRole('button', { name, exact: true }).last();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `Tab reaches ${name}`).toBeLessThan(70);
      await keyboard.press('Tab');
    }
    await keyboard.press('Enter');
  }
  await organiser.startBlank();
  await keyboard.insertText(FORUM_POST);
  await activate('Add the table');
  await activate(/^Effects/);
  await activate('Add an effect');
  await activate('Miss games');
  await expect(page.getByLabel('Games missed')).toBeFocused();
  await keyboard.press('Control+a');
  await keyboard.type('D3');
  await keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { name: /^Rules of/ })).toBeVisible();
  await organiser.edit();
  await expect(organiser.tableRow('5–6')).toContainText('Misses the next D3 games.');
});
