import { muster } from '../../../scripts/play/list-moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { expectAccessible } from '../axe.ts';
import { actionsOf } from '../actions.ts';
import { expect, test, type Player } from '../player.ts';

const BAND = 'Ann’s New Antioch';
const FOR_EACH_PAGE = 8;

// prettier-ignore
const MODELS = [
  ['', 'Aldous', ['Submachine gun', 'Sword/axe', 'Standard armour']],
  ['Sniper Priest', 'Brede', ['Sniper rifle']],
  ['Trench Cleric', 'Cyr', ['Shotgun', 'Standard armour']],
  ['Mechanized Heavy Infantry', 'Dov', ['Machine gun']],
  ...['Edda', 'Falk'].map((name) => ['Shock Trooper', name, ['Shotgun', 'Frag grenades']]),
  ...['Gert', 'Hob', 'Ivo'].map((name) => ['Yeoman', name, ['Bolt-action rifle']]),
];

async function recruit(player: Player, [type, name, kit]) {
  if (type) await player.press(new RegExp(`^Add ${type}, \\d`));
  await player.page.locator('section.open').getByLabel('Name').fill(name);
  for (const item of kit) await player.press(new RegExp(`^${item} \\d+`));
}

/** It takes an action for each die and choice, and only a few besides. */
async function expectFew(player: Player, diceAndChoices: number, work: () => Promise<void>) {
  const actions = await actionsOf(player, work);
  expect(actions).toBeGreaterThanOrEqual(diceAndChoices);
  expect(actions).toBeLessThanOrEqual(diceAndChoices + FOR_EACH_PAGE);
}

test('a New Antioch warband is mustered, fights its first game and sees to its aftermath, with no sum by hand', async ({
  app,
  player,
  page,
}) => {
  test.slow();
  await player.startCampaign('Trench Crusade');
  // The faction, the Patron, eight models besides the Lieutenant, and fourteen items.
  await expectFew(player, 24, async () => {
    await player.press(/^\+ Add an? /);
    await player.press(/^New Antioch/);
    await page.getByLabel('Player').fill('Ann');
    await expect(page.getByLabel('Sin, for the Court')).toBeHidden();
    await expect(page.getByLabel('Patron').locator('option')).toHaveText([
      'Choose…',
      'Temporal Lord',
      'Warrior Saint',
      'Learned Saint',
    ]);
    await page.getByLabel('Patron').click();
    await page.getByLabel('Patron').selectOption('Temporal Lord');
    for (const model of MODELS) await recruit(player, model);
    await player.press('Muster');
  });
  await expect(player.fact('Ducats').first()).toHaveText('47');
  await expect(player.fact('Cost')).toHaveText('653');
  await expect(player.fact('Faction')).toHaveText('New Antioch');

  const seat = await Seat.take(app.call, /#\/c\/([^/]+)/.exec(page.url())[1]);
  await seat.play(muster('Legion', 'Ben', 'Heretic Legions', [['Heretic Priest']], { patron: 'Mammon' }));
  await page.reload();
  await player.goTo('Overview');

  // Two sides, the result, six dice, the ransom and its two figures, and two Deeds.
  await expectFew(player, 14, async () => {
    await player.beginBattle(BAND, 'Legion');
    await player.roll('Brede', '31' + '12');
    await player.press('Ransomed');
    await page.keyboard.type('20');
    await player.roll('Falk', '2' + '5');
    for (const name of ['Aldous', 'Edda']) {
      await page.getByLabel(`${name}: Deeds`).click();
      await page.keyboard.type('1');
    }
    await player.record();
  });

  const card = (name) => page.getByRole('region', { name, exact: true });
  const pick = (question, answer, within = page) => player.press(answer, within.getByRole('group', { name: question }));
  // Promotions take 6, Aldous 7, Edda 8, exploring 8, and the quartermaster 6. No promotion or advance costs an action besides.
  const actions = await actionsOf(player, async () => {
    await player.press(`Aftermath for ${BAND}`);
    await pick('Die 1 of 3 goes to', 'Edda');
    await pick('Die 2 of 3 goes to', 'Edda');
    await pick('Die 3 of 3 goes to', 'Dov');
    await page.keyboard.type('364');
    const aldous = card('Aldous: Advance due');
    await pick('First table', 'Melee & Strength', aldous);
    await pick('Second table', 'Wildcard', aldous);
    await page.keyboard.type('34' + '45');
    await player.press('Friends in High Places');
    const edda = card('Edda: Advance due');
    await pick('First table', 'Ranged', edda);
    await pick('Second table', 'Stealth & Speed', edda);
    await page.keyboard.type('66' + '34');
    await player.press('A Patron skill');
    await player.press('Ranged Weapon Procurement');
    await page.keyboard.type('126');
    await pick('You may re-roll 3 dice', '1');
    await pick('You may re-roll 3 dice', '2');
    await page.keyboard.type('32');
    await player.press('Trade, from now on');
    await pick('For whom', 'Brede');
    await player.press(/^Sniper scope 2/);
    await pick('For whom', 'Cyr');
    await player.choose('Shotgun', 'Sell for 5 ducats');
    await player.press(/^Semi-automatic rifle 15/);
    await expectAccessible(page, 'The aftermath');
    await expect(page.getByRole('button', { name: 'The arsenal (0)' })).toBeVisible();
    await player.press('Record');
  });
  // Opening the page, a menu to sell from, and Record.
  expect(actions).toBeLessThanOrEqual(35 + 3);
  await player.press('Hire');
  await recruit(player, ['Shock Trooper', 'Jory', ['Flamethrower']]);
  await player.press('Hire');

  await expect(player.fact('Ducats').first()).toHaveText('57');
  await expect(player.fact('Cost')).toHaveText('666');
  await expect(player.fact('Threshold')).toHaveText('800');
  await expect(player.line('Brede')).toContainText(/4″.*Leg Wound/);
  await expect(player.line('Edda')).toContainText('Ranged Weapon Procurement');
  await page.getByRole('link', { name: 'Warband sheet' }).click();
  await expect(page.getByRole('main')).toContainText(/Aldous Lieutenant, Elite next at 4/);
});

test('on the aftermath page, Enter in a box goes on to the next question that waits', async ({ app, player, page }) => {
  const campaign = await app.call('openExample', { game: 'trench-crusade' });
  const { state } = await Seat.take(app.call, campaign);
  const { force } = [...state.holders.values()].find(({ name }) => name === 'Big Casimir');
  await page.goto(`${app.url}#/c/${campaign}/force/${force}`);
  await player.press(/^Aftermath/);
  for (const die of [1, 2])
    await player.press('Big Casimir', page.getByRole('group', { name: `Die ${die} of 2 goes to` }));
  const promotions = page.getByRole('region', { name: 'Promotions' });
  await player.roll(promotions, '6');
  await promotions.locator('.die').first().press('Enter');
  await expect(
    page.getByRole('region', { name: /^Lieutenant Orla Venn/ }).getByRole('button', { name: 'Melee & Strength' }),
  ).toBeFocused();
});
