import { closePeriod } from '../../../scripts/play/moves.ts';
import { deal } from '../../../scripts/play/place-moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { CATS, DOGS, dogsWin, musterCats, musterDogs } from '../../unit/shared/rulesets/necromunda-2026/gang.ts';
import { actionsOf } from '../actions.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test } from '../phones/club-night.ts';

const FIGHTERS = [
  ['Vex', 'Road Captain', ['Boltgun', 'Chainsword', 'Mesh armour'], 'Connected', '1113'],
  ['Dora', 'Road Sergeant', ['Plasma gun'], 'Fast Shot', '15'],
  ['Hask', 'Road Sergeant', ['Shotgun', 'Chainsword'], 'Iron Jaw', '21'],
  ['Bull', 'Gunner', ['Heavy stubber'], 'Heavy'],
  ['Cole', 'Gunner', ['Autogun'], 'Sniper'],
  ['Dunn', 'Gunner', ['Autogun'], 'Medic'],
  ['Eli', 'Gunner', ['Shotgun'], 'Brawler'],
  ['Finn', 'Wrecker', ['Autopistol']],
  ['Gil', 'Greenhorn', ['Autopistol']],
] as const;

/** Each page may take this many actions, besides one for each die or choice. */
const SPARE = 8;

test('the Orlock gang is mustered, dealt its territories and played through its first cycle, with no sum by hand', async ({
  app,
  player,
  page,
}) => {
  const seat = await Seat.found(app.call, 'Cinder Dome', 'necromunda-2026');
  await seat.play(musterCats);
  await page.goto(`${app.url}#/c/${seat.campaign}`);
  const card = (name) => page.getByRole('region', { name: new RegExp(`^${name}( \\d)?$`) });
  const balance = (label) =>
    page
      .getByRole('complementary', { name: 'Balance' })
      .locator('dl > div')
      .filter({ hasText: new RegExp(`^\\s*${label}`) })
      .locator('dd');

  /** A choice from a list is one action, though the test makes it with no click. */
  let listed = 0;
  async function choose(within, name, label) {
    listed++;
    await within.getByRole('combobox', { name }).last().selectOption({ label });
  }
  /** The keyboard moves on to the next die by itself, where it can. */
  async function roll(within, faces) {
    if (await within.locator('.die:placeholder-shown:focus').count()) await page.keyboard.type(faces);
    else await player.roll(within, faces);
  }
  async function expectWithin(diceAndChoices, work) {
    listed = 0;
    const actions = (await actionsOf(player, work)) + listed;
    expect(actions).toBeGreaterThanOrEqual(diceAndChoices);
    expect(actions).toBeLessThanOrEqual(diceAndChoices + SPARE);
  }

  // 8 dice, the House, 9 fighters, 12 items and 7 skills or specialisations.
  await expectWithin(37, async () => {
    await player.press(/^\+ Add an? /);
    await player.press(/^Orlock/);
    await player.fill(page.getByRole('main'), { Player: 'Rita', Name: DOGS });
    for (const [name, type, items, skill, tactics] of FIGHTERS) {
      await player.press(new RegExp(`^Add ${type},`));
      await page.getByLabel(`Name of ${type}`).last().fill(name);
      for (const item of items) await player.press(new RegExp(`^${item} \\d+$`));
      if (skill) await page.getByRole('button', { name: skill, exact: true }).last().click();
      if (tactics) await expect(page.locator('.die:focus')).toBeVisible();
      await page.keyboard.type(tactics ?? '');
    }
    await expect(balance('Credits')).toHaveText('20');
    await expect(balance('Rating')).toHaveText('980');
    await player.press('Muster');
    await expect(page.getByRole('table', { name: 'Roster' })).toBeVisible();
  });

  await expectWithin(16, async () => {
    await player.goTo('Places');
    await player.press('Deal the places');
    await roll(card(CATS), '31256541');
    await roll(card(DOGS), '35633323');
    await player.confirm();
  });
  await player.goTo('Overview');

  // 16 dice, 2 gangs, the result, the stake, 3 casualties, 3 ticks, and 4 numbers, each of which is one action.
  await expectWithin(30, async () => {
    await player.beginBattle(DOGS, CATS);
    await choose(page, 'Stake a place', 'Old Ruins (unclaimed)');
    await player.roll('Hask', '52');
    await player.roll('Dunn', '63');
    await player.roll('Gil', '112');
    await player.row('Eli').getByLabel('Ended Seriously Injured').check();
    await player
      .row('Eli')
      .getByRole('textbox', { name: /Succumbs/ })
      .click();
    await page.keyboard.type('26134');
    for (const [label, count] of Object.entries({
      'Cole: Gangers or Prospects out': '1',
      'Cole: Leaders or Champions out': '1',
      'Finn: Gangers or Prospects out': '2',
      'Finn: Leaders or Champions out': '1',
    })) {
      await page.getByLabel(label).focus();
      await page.keyboard.type(count);
    }
    await player.row('Cole').getByLabel('Held an objective').check();
    await player
      .side(DOGS)
      .getByLabel(/Credits for the win.*die 1/)
      .click();
    await page.keyboard.type('13');
    await player.side(DOGS).getByLabel('Side job done').check();
    await player
      .side(DOGS)
      .getByRole('textbox', { name: /Side job, / })
      .click();
    await page.keyboard.type('2');
    await player
      .side(CATS)
      .getByRole('textbox', { name: /Credits, / })
      .click();
    await page.keyboard.type('1');
    await player.record();
  });

  await player.goTo('Campaign');
  await player.press('Close this cycle');
  await player.confirm();
  await player.goTo('Overview');

  // 10 dice, 7 actions, the Settlement's boon, the ransom, 5 advancements, and the sword and its bearer.
  await expectWithin(26, async () => {
    await player.press(`End of Cycle 1 for ${DOGS}`);
    await player.press('Visit Trading Post', card('Vex: Action'));
    await player.press('Visit Trading Post', card('Vex: Connected: an extra Visit'));
    await player.press('Medical Escort', card('Dora: Action'));
    await player.press('Train', card('Finn: Action'));
    for (const name of ['Bull', 'Cole', 'Gil']) await player.press('Work Territory', card(`${name}: Action`));
    await expect(balance('Credits')).toHaveText('125');
    await player.press('Collect income');
    await player.press('Take the income');
    await expect(balance('Credits')).toHaveText('200');
    await player.press('Pay the ransom');
    await roll(card('Dunn: Critical Injury'), '35');
    await expect(balance('Credits')).toHaveText('130');
    for (const [name, dice, gain] of [
      ['Cole', '46', 'T (cost +20)'],
      ['Finn', '45', 'BS (cost +15)'],
    ]) {
      await roll(card(`${name}: Advancement due`).last(), dice);
      await choose(card(`${name}: Advancement due`), 'Take', gain);
    }
    await roll(card('Finn: Advancement due').last(), '22');
    await player.press('Cl (cost +5)');
    await expect(card('Finn: Advancement due').last()).toContainText('Become a Ganger and Specialist');
    await player.press('Gunslinger');
    await roll(card('Gil: Advancement due'), '34');
    await choose(card('Gil: Advancement due'), 'Take', 'I (cost +10)');
    await player.press('Dora', page.getByRole('group', { name: 'For whom' }));
    await player.press(/^Power sword/);
    await expectAccessible(page);
    await player.press('Record');
  });
  await expect(page.getByRole('table', { name: 'Roster' })).toBeVisible();
  await expect(player.fact('Rating')).toHaveText('1085');
  await expect(player.fact('Wealth')).toHaveText('1175');
});

test('a player ends the cycle on a phone, and pays a ransom to another gang', async ({ app, phonesOf }) => {
  const seat = await Seat.found(app.call, 'Cinder Dome', 'necromunda-2026');
  for (const move of [
    musterDogs,
    musterCats,
    deal({ [DOGS]: [35, 63, 33, 23] }),
    dogsWin({ fell: { Eli: [61, 3, 4] } }),
    closePeriod('Cycle 2'),
  ])
    await seat.play(move);
  const [rita] = await phonesOf(seat.campaign, ['Rita']);
  await rita.tap(`End of Cycle 1 for ${DOGS}`);
  await rita.tap('Train', rita.card('Gil: Action'));
  await rita.tap('Collect income');
  await rita.tap('Pay the ransom');
  await rita.roll(rita.card('Gil: Advancement due'), '11');
  await rita.tap('Ld (cost +5)');
  await rita.tap('Record');
  const credits = async () =>
    [...(await Seat.take(app.call, seat.campaign)).state.holders.values()].find(({ name }) => name === DOGS).counters
      .credits;
  // 20 left from the muster, 20 won, 20 from the Tunnels and 20 for Reputation, less the ransom.
  await expect.poll(credits).toBe(40);
});
