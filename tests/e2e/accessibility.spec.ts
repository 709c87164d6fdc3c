import { expectAccessible } from './axe.ts';
import { expect, HUMAN, test } from './player.ts';

test('every screen is accessible', async ({ player, page }) => {
  test.slow();
  const arrive = async (screen: string, heading: string | RegExp = screen) => {
    await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
    await expectAccessible(page, screen);
  };
  await arrive('Home', 'Look around an example');
  for (const [screen, sign] of [
    ['New campaign', 'Where the rules'],
    ['Quick roll', 'Character Death Table'],
  ]) {
    await page.getByRole('link', { name: screen }).click();
    await arrive(screen, sign);
    await page.goBack();
  }
  await player.press(/^Mousillon/);
  await arrive('Overview', 'The campaign so far');
  await page
    .getByRole('list', { name: /^(Forces|Warbands|Armies)$/ })
    .getByRole('link')
    .first()
    .click();
  await arrive('Roster', 'To do');
  await player.press('Add a character');
  await player.press('Save', player.dialog);
  await arrive('Add a character');
  await player.press('Cancel');
  await page.getByRole('table', { name: 'Roster' }).getByRole('link').first().click();
  await arrive('Character', /joins|Add/);
  for (const screen of ['Chronicle', 'Rules', 'Campaign', 'Print and share', 'Backups']) {
    await player.goTo(screen);
    if (screen === 'Print and share') await expect(page.getByText('Page 1 of')).toBeVisible();
    await arrive(screen);
  }
  await page.keyboard.press('?');
  await arrive('The manual', 'Automatic backups');
  await page.keyboard.press('Escape');
  await player.goTo('Print and share');
  await player.press('Copy in pieces');
  await arrive('Copy for Discord');
  await page.keyboard.press('Escape');
  await player.goTo('Rules');
  await page.getByRole('link', { name: 'Rulings' }).click();
  await arrive('Rulings');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('sword');
  await arrive('Search', 'Find a character');
});

test('a battle, its deeds, its correction and what that upsets are accessible', async ({ player, page }) => {
  test.slow();
  const look = (screen: string) => expectAccessible(page, screen);
  await player.startCampaign('Mousillon');
  await player.press(/^Add the first /);
  await player.press('Type it in, with no list');
  await player.press('Save', player.dialog);
  await look('Add a force');
  await player.press('Cancel');
  await player.addArmy('Drowned', 'Ben', HUMAN, ['Count']);
  await player.addArmy('Lilies', 'Ann', HUMAN, ['Aubin', 'Margot']);

  await player.press('New battle');
  await expect(page.getByRole('heading', { name: 'Who fought?' })).toBeVisible();
  await look('New battle');
  await player.beginBattle('Drowned', 'Lilies');
  await player.roll('Margot', '61');
  await look('A battle');
  await player.record();

  await player.choose('Settle', 'Ransom');
  await player.dialog.getByLabel('The ransom').fill('40');
  await look('Ransom');
  await player.confirm();
  await player.openCharacter('Lilies', 'Aubin');
  await player.press('Adjust');
  await look('A menu');
  await player.press('Add an injury, trait or skill');
  await player.dialog.getByLabel('Injury, trait or skill').fill('Limp');
  await player.dialog.getByLabel('It changes stats').check();
  await look('By hand');
  await player.press('Cancel');

  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Drowned v Lilies'));
  await page.getByLabel('Margot, Serious Injuries, die 1').press('1');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Held back');
  await look('The preview of a correction');
  await player.confirm('Save');
  await player
    .entry('Drowned v Lilies')
    .getByText(/^Corrected/)
    .first()
    .click();
  await look('A corrected entry');
  await player.goTo('Overview');
  await expect(page.getByRole('heading', { name: 'To review' })).toBeVisible();
  await look('To review');

  await player.goTo('Campaign');
  await player.press(/^Close this/);
  await expect(player.dialog).toBeVisible();
  await look('Closing a period');
  await player.confirm();
  await player.press('Finish the campaign');
  await expect(page.getByRole('heading', { name: 'Final honours' })).toBeVisible();
  await look('Final honours');
  await page.getByRole('link', { name: 'Start the next season' }).click();
  await look('The next season');
});

test('each screen outside a campaign starts the keyboard at its top', async ({ player, page }) => {
  const main = page.getByRole('main');
  await page.setViewportSize({ width: 683, height: 384 });
  await player.press(/^Mousillon/);
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await expect(page.getByRole('heading', { name: 'Campaigns' })).toBeInViewport();
  await expect(main).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page.getByRole('heading', { name: 'Campaigns' })).toBeInViewport();
  await page.getByRole('link', { name: 'Quick roll' }).click();
  await expect(page.getByRole('heading', { name: 'Quick roll' })).toBeInViewport();
  await expect(main).toBeFocused();
});

test('a campaign is started, mustered and fought with the keyboard alone, and results are announced', async ({
  player,
  page,
}) => {
  const { keyboard } = page;
  async function tabTo(name: string | RegExp, role: 'button' | 'link' | 'radio' | 'textbox' = 'button') {
    const target = page.getByRole(role, { name, exact: true }).last();
    await expect(target).toBeAttached();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `Tab reaches ${name}`).toBeLessThan(60);
      await keyboard.press('Tab');
    }
  }
  async function activate(name: string | RegExp, role?: 'link') {
    await tabTo(name, role);
    await keyboard.press('Enter');
  }
  async function typeInDialog(...texts: string[]) {
    for (const text of texts) await keyboard.type(text).then(() => keyboard.press('Tab'));
  }

  await activate('New campaign', 'link');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await keyboard.type('By keyboard');
  await tabTo(/^Crusade of Vengeance/, 'radio');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  for (const [force, owner, hero] of [
    ['Lilies', 'Ann', 'Aubin'],
    ['Drowned', 'Ben', 'Count'],
  ]) {
    await activate(/^\+ Add an? /);
    await activate('Type it in, with no list');
    await expect(player.dialog).toBeVisible();
    await typeInDialog(force, owner);
    await keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(force);
    await activate('Add a character');
    await expect(player.dialog.getByLabel('Name', { exact: true })).toBeFocused();
    await typeInDialog(hero, '', '');
    await keyboard.type(HUMAN);
    await keyboard.press('Enter');
    await expect(player.dialog.getByLabel('Race', { exact: true })).toBeFocused();
    await keyboard.type('Hu');
    await keyboard.press('Control+Enter');
    await expect(player.line(hero)).toBeVisible();
  }

  await keyboard.press('b');
  await expect(page.getByRole('button', { name: /^Lilies/ })).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Drowned/ })).toBeFocused();
  await keyboard.press('Enter');
  await expect(player.side('Lilies').getByRole('button', { name: 'Won' })).toBeFocused();
  await keyboard.press('Enter');
  await tabTo('Aubin, Serious Injuries, die 1', 'textbox');
  await keyboard.press('ArrowDown');
  await keyboard.type('26');
  await expect(player.row('Count').locator('[aria-live]')).toContainText('Chest Wound');
  await keyboard.press('Control+Enter');
  await expect(page.getByRole('status').last()).toContainText('Recorded: Lilies v Drowned');
  await player.expectFigures('Drowned', 'Count', '4 3 3 3 2 1 3 1 7 1');
});
