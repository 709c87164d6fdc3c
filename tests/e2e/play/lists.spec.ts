import { actionsOf } from '../actions.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test, type Player } from '../player.ts';
import { saved } from '../saved-drafts.ts';

const figure = ({ page }: Player, label: string) =>
  page.getByRole('complementary', { name: 'Balance' }).locator('dl > div').filter({ hasText: label }).locator('dd');

async function recruit(player: Player, type: string, items: string[], models?: number) {
  if (type) await player.press(new RegExp(`^Add ${type},`));
  if (models) await player.press(`${models}`);
  for (const item of items) await player.press(new RegExp(`^${item} \\d+$`));
}

async function musterReference(player: Player) {
  await player.press(/^\+ Add an? /);
  await player.press(/^Reikland/);
  await expect(player.page.getByLabel('Player')).toBeFocused();
  await player.page.getByLabel('Player').fill('Ann');
  await recruit(player, '', ['Sword', 'Pistol', 'Light armour', 'Helmet']);
  await recruit(player, 'Champion', ['Sword', 'Axe']);
  await recruit(player, 'Champion', ['Double-handed weapon']);
  await recruit(player, 'Youngblood', ['Sword']);
  await recruit(player, 'Youngblood', ['Mace']);
  await recruit(player, 'Warrior', ['Mace'], 3);
  await recruit(player, 'Marksman', ['Bow'], 2);
  await recruit(player, 'Swordsman', ['Sword']);
  await expect(figure(player, 'Gold crowns')).toHaveText('43');
  await expect(figure(player, 'Rating')).toHaveText('91');
  await player.press('Muster');
  await expect(player.page.getByRole('table', { name: 'Roster' })).toBeVisible();
}

test('the reference warband takes at most 40 clicks and keys, and its aftermath 24 besides the dice', async ({
  player,
  page,
}) => {
  const BAND = 'Ann’s Reikland';
  await player.startCampaign('Mordheim');
  const mustering = await actionsOf(player, () => musterReference(player));
  await expect(player.fact('Gold crowns')).toHaveText('43');
  await expect(player.fact('Rating')).toHaveText('91');

  // An opponent of the same rating.
  await player.addForce('Rivals', 'Ben');
  await player.addCharacter('Boss', '4 4 4 3 3 1 4 1 8', { Experience: '86' });
  await player.goTo('Overview');

  const DICE = '22' + '1' + '56' + '33561' + '4' + '34' + '34';
  const afterwards = await actionsOf(player, async () => {
    await player.beginBattle(BAND, 'Rivals');
    await player.roll('Champion', '22');
    await player.roll('Warriors', '1');
    await page.getByLabel('Mercenary Captain: Enemies put out').click();
    await page.keyboard.type('2');
    await player.record();
    await player.press(`Aftermath for ${BAND}`);
    await expect(page.locator('.die').first()).toBeFocused();
    await page.keyboard.type('56');
    await player.press('Step Aside');
    await expect(page.getByLabel(/Exploration, die 1/)).toBeFocused();
    await page.keyboard.type('33561' + '4');
    await player.press('Sell wyrdstone');
    await player.press(/^Rare/);
    await player.press(/^Lucky charm/);
    await page.keyboard.type('34');
    await player.press('Champion 2', page.getByRole('group', { name: 'For whom' }));
    await player.press('Helmet 10');
    await player.press('Warriors ×2');
    await player.press('Hire more members');
    await page.keyboard.type('34');
    await expect(figure(player, 'Gold crowns')).toHaveText('58');
    await player.press('Record');
    await expect(page.getByRole('table', { name: 'Roster' })).toBeVisible();
  });

  console.log(
    `The reference warband took ${mustering} actions, and its aftermath ${afterwards - DICE.length} besides the dice.`,
  );
  expect(mustering).toBeGreaterThan(20);
  expect(mustering).toBeLessThanOrEqual(40);
  expect(afterwards - DICE.length).toBeGreaterThan(10);
  expect(afterwards - DICE.length).toBeLessThanOrEqual(24);
  await expect(player.fact('Gold crowns')).toHaveText('58');
  await expect(player.fact('Rating')).toHaveText('105');
  await expect(page.locator('section', { hasText: /^Stash/ })).toContainText('Axe');
  await expect(player.line('Mercenary Captain')).toContainText(/Step Aside.*Lucky charm/);
  await expect(player.line('Champion 2')).toContainText('Helmet');
  await expect(page.getByRole('region', { name: 'To do' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Warband sheet' }).click();
  await expect(page.getByRole('main')).toContainText('Next advance at 28');
  await player.openCharacter(BAND, 'Mercenary Captain');
  await expect(page.getByText('Next advance at 28')).toBeVisible();
});

test('a half-built warband survives a restart, names its faults, and can be corrected', async ({
  app,
  player,
  page,
}) => {
  test.slow();
  await player.startCampaign('Mousillon');
  await player.press(/^\+ Add an? /);
  await expect(page.getByRole('group', { name: 'Lists' })).toBeVisible();
  await expectAccessible(page, 'The lists');
  await player.press(/^Cult of the Possessed/);
  await player.fill(page.getByRole('main'), { Player: 'Ben', Name: 'The Comet' });
  await player.roll(page.getByRole('region', { name: 'Magister' }), '3');
  await page.getByLabel('Another item').fill('Lute');
  await page.keyboard.press('Enter');
  await page.getByLabel('The price of Lute').fill('4');
  await recruit(player, 'Mutant', []);
  await recruit(player, 'Brethren', ['Bow']);
  await saved(app, '"bow"');
  await app.restart();

  await expect(figure(player, 'Gold crowns')).toHaveText(`${500 - 74 - 25 - 40}`);
  await player.press('Muster');
  await expect(page.getByRole('group', { name: 'Broken limits' })).toHaveText(/Mutant must have a mutation/);
  await player.press(/^Mutant Dagger/);
  await expectAccessible(page, 'The muster page');
  await page.getByLabel('Go ahead anyway').check();
  await player.press('Muster');
  await expect(player.line('Magister')).toContainText(/Dark Blood.*Lute/);

  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Muster The Comet'));
  await player.press(/^Mutant Dagger/);
  await player.press('Tentacle 35');
  await player.press('Save the correction…');
  await player.confirm('Save');
  await player.goTo('The Comet');
  await expect(player.fact('Gold crowns')).toHaveText(`${361 - 35}`);

  await player.press('New battle');
  await player.choose('Choose or roll', 'Roll for it');
  await page.keyboard.type('23');
  await expect(page.getByLabel('Scenario', { exact: true })).toHaveValue('Wyrdstone Hunt');
  await player.press(/^The Comet /, page.getByRole('main'));
  await player.press(/outside/);
  await page.getByLabel(/name/i).last().fill('Visitors');
  await player.press('Won', player.side('The Comet'));
  await page.getByLabel('Mutant: Counters held').fill('2');
  await player.record();
  await player.press('Aftermath for The Comet');
  await player.roll(page.getByRole('region', { name: 'Mutant: Advance due' }), '11');
  await expect(figure(player, 'Wyrdstone shards')).toHaveText('2');
  await player.choose('Lute', 'Sell for 2 gc');
  await expect(figure(player, 'Gold crowns')).toHaveText('328');
  await expectAccessible(page, 'The aftermath');
});

test('a club pastes a list, saves it as a file, and musters from it', async ({ player, page }) => {
  test.slow();
  await player.startCampaign('Mordheim');
  await player.press(/^\+ Add an? /);
  await page.getByRole('link', { name: 'Add another list to the rules' }).click();
  await expect(page.getByRole('table', { name: 'Types' })).toBeVisible();
  await page.getByRole('link', { name: 'Items and prices' }).click();
  await player.press('More about Steel whip');
  await expectAccessible(page, 'Items in the editor');
  await page.getByRole('link', { name: 'Equipment lists' }).click();
  await page.getByLabel('Price of Mace').fill('4');
  await page.getByRole('link', { name: 'Skills and spells' }).click();
  await page.getByLabel('Name 1').fill('Strike to Wound');
  await page.getByRole('link', { name: 'Paste or open' }).click();
  const cells = (cost: string) => `List\tType\tRole\tCost\tWS\tEquipment\nGnomes\tNoble\tHero\t${cost}\t5\tRune axe 15`;
  await page.getByLabel('The cells').fill(cells(''));
  await expect(page.getByRole('main')).toContainText('Cell D2 (Cost): The price is missing.');
  await page.getByLabel('The cells').fill(cells('85'));
  await player.press('Add 1 list, 1 type and 1 item');
  await page.getByLabel('Cost of Noble').fill('80');
  await player.press('More about Noble');
  await expectAccessible(page, 'A list in the editor');
  const download = page.waitForEvent('download');
  await player.press('Save as a file');
  const file = await (await download).path();
  await player.press('Remove this list');
  await page.getByRole('link', { name: 'Paste or open' }).click();
  await page.locator('input[type=file][accept=".json"]').setInputFiles(file);
  await expect(page.getByLabel('Cost of Noble')).toHaveValue('80');
  await player.press('Save the rules');

  await expect(page).toHaveURL(/rules$/);
  await expect(page.getByRole('link', { name: /^Muster: / })).toHaveCount(0);
  await player.press(/^\+ Add an? /);
  await player.press(/^Gnomes/);
  await recruit(player, 'Noble', ['Rune axe']);
  await expect(figure(player, 'Gold crowns')).toHaveText('405');
  await player.press('Change the list');
  await player.press(/^Reikland/);
  await recruit(player, '', ['Mace']);
  await expect(figure(player, 'Gold crowns')).toHaveText(`${500 - 60 - 4}`);
  await player.press('A type on no list…');
  const stranger = page.getByRole('region', { name: 'A type on no list' });
  await player.fill(stranger, { Name: 'Bard', 'Base cost': '20', Race: 'Human' });
  await expect(figure(player, 'Gold crowns')).toHaveText(`${436 - 20}`);
  await expect(figure(player, 'Models')).toHaveText('2/15');
});
