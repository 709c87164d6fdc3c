import { army } from '../armies.ts';
import { expect, HUMAN, test } from '../player.ts';

test.beforeEach(({ given }) =>
  given('mordheim', army('Reavers', 'Ann', HUMAN, ['Kurt', 'Lena']), army('Rats', 'Ben', HUMAN, ['Skit', 'Nib'])),
);

test('a race starts unchosen, must be chosen, and is kept for the next recruit', async ({ player }) => {
  const { dialog } = player;
  const race = dialog.getByLabel('Race', { exact: true });
  await player.addCharacter('Snik', HUMAN);
  await player.press('Add a character');
  await player.fill(dialog, { Name: 'Queek' });
  await expect(race.locator('option:checked')).toHaveText('Choose…');
  await expect(dialog).not.toContainText('Choose the race.');
  await player.press('Save and add another');
  await expect(race).toBeFocused();
  await race.selectOption('Skaven');
  await player.press('Save and add another');
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('');
  await expect(race).toHaveValue('Skaven');
});

test('a battle that was only looked at leaves no tab, and each muster’s tab says whose it is', async ({
  player,
  page,
}) => {
  await player.press('New battle');
  for (const name of ['Cy', 'Di']) {
    await player.press('+ Add a warband');
    await player.press(/^Skaven /);
    await page.getByLabel('Player').fill(name);
  }
  await expect(page.getByRole('navigation', { name: 'Unfinished' }).getByRole('link')).toHaveText([
    'Muster: Cy',
    'Muster: Di',
  ]);
});

test('New battle between two who were paired has the scenario that was planned for them', async ({ player, page }) => {
  await player.goTo('Tonight');
  await player.press('Pair them');
  await player.press(/^Change /);
  await player.fill(player.dialog, { Scenario: 'Wyrdstone Hunt' });
  await player.confirm('Save');
  await expect(page.getByText('Scenario: Wyrdstone Hunt.')).toBeVisible();
  await player.beginBattle('Reavers', 'Rats');
  await expect(page.getByLabel('Scenario', { exact: true })).toHaveValue('Wyrdstone Hunt');
  await expect(player.side('Reavers')).toContainText('Counters held');
});

test('no page of a game of warbands speaks of a force', async ({ player, page }) => {
  const body = page.locator('body');
  for (const name of [
    'Reavers',
    'Overview',
    'Tonight',
    'Phones',
    'Chronicle',
    'Print and share',
    'Campaign',
    'Backups',
  ]) {
    await player.goTo(name);
    await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
    await expect(body, name).not.toContainText(/\bforces?\b/i, { useInnerText: true });
  }
  await player.goTo('Print and share');
  await player.press('Warband sheet');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Warband sheet');
  await player.press('+ Add a warband');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Muster a new warband');
  await player.press('Type it in, with no list');
  await expect(player.dialog).toHaveAccessibleName('Add a warband');
});

test('dice typed straight after Explore land in the dice, in an aftermath and in a dialog', async ({
  player,
  page,
}) => {
  await player.beginBattle('Reavers', 'Rats');
  await player.record();
  await player.press('Aftermath for Reavers');
  await expect(page.locator('.die').first()).toBeFocused();
  // The winning leader's advance comes first, and takes three dice.
  await page.keyboard.type('335' + '335');
  await expect(page.getByRole('region', { name: 'Exploration' })).toContainText('Corpse');
  await player.goTo('Overview');
  await player.press('Explore', player.matter('Rats: Exploration'));
  await page.keyboard.type('22');
  await expect(player.dialog).toContainText('Shop');
});

test('a missing leader is listed before routine business, and the arrow keys go round a menu', async ({
  player,
  page,
}) => {
  await player.fight('Reavers', 'Rats', { Skit: '11', Lena: '61' });
  const matters = page.getByRole('region', { name: 'To do' }).getByRole('group');
  await expect(matters.nth(1)).toContainText('A new leader is needed');

  await matters.first().getByRole('button', { name: 'Settle' }).focus();
  const items = page.locator(':popover-open').getByRole('button');
  for (const [key, at] of [
    ['ArrowDown', 0],
    ['ArrowDown', 1],
    ['Home', 0],
    ['ArrowUp', -1],
    ['ArrowDown', 0],
    ['End', -1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(items.nth(at)).toBeFocused();
  }
});
