import { unit } from '../../../scripts/examples/orders-of-battle.ts';
import { force } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { costs, json, lined, pick } from '../../unit/shared/import/army-builder.ts';
import { ELEVEN_BATTLES_IN } from '../../unit/support/crusade-forces.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test } from '../phones/club-night.ts';

const listed = (name, points, keywords, weapon = 'Gun') =>
  lined('model', name, {
    profiles: [
      {
        name,
        typeName: 'Unit',
        characteristics: ['M', 'T', 'SV', 'W', 'LD', 'OC'].map((name) => ({ name, $text: '4' })),
      },
    ],
    costs: costs(points),
    categories: keywords.map((name) => ({ name })),
    selections: [pick('upgrade', weapon)],
  });

const EXPORT = json(
  listed('Orsk', 80, ['Character', 'Infantry'], 'Sword'),
  listed('Ferrum', 80, ['Infantry', 'Battleline']),
  listed('Cinder', 170, ['Infantry']),
  listed('Anvil', 210, ['Vehicle', 'Walker']),
  listed('Hearse', 240, ['Vehicle']),
  listed('Vane', 185, ['Epic Hero', 'Character', 'Infantry']),
);

/** Does what a page takes, and checks that it took one action for each die or choice, and 8 more at most. */
async function within(page, diceAndChoices: number, work: () => Promise<void>) {
  await page.evaluate(() => {
    window.actions = 0;
    window.counting?.abort();
    window.counting = new AbortController();
    // Each click and key is an action, and so is a box or a list that is filled without either.
    let last;
    const count = ({ type, target }) => {
      if (type !== 'input' || target !== last) window.actions++;
      last = target.closest('label')?.control ?? target;
    };
    for (const type of ['pointerdown', 'keydown', 'input'])
      addEventListener(type, count, { capture: true, signal: window.counting.signal });
  });
  await work();
  const actions = await page.evaluate(() => window.actions);
  expect(actions).toBeGreaterThanOrEqual(diceAndChoices);
  expect(actions).toBeLessThanOrEqual(diceAndChoices + 8);
}

async function beginAgainstOutsider(player, force: string, result: string, points: string) {
  await player.press('New battle');
  await player.press(new RegExp(`^${force} `), player.page.getByRole('main'));
  await player.press(/outside/);
  await player.page.getByLabel('Opponent’s name').fill('Swarm');
  await player.page.getByLabel('Crusade points', { exact: true }).fill(points);
  await player.press(result, player.side(force));
}

const cards = (player, names: string[]) =>
  Promise.all(names.map(async (name) => (await player.line(name).innerText()).replace(/\s+/g, ' ')));

test('an imported Order of Battle is held to its supply, fights as the underdog and takes its honours', async ({
  player,
  page,
}) => {
  await player.startCampaign('Warhammer 40,000 Crusade');
  await page.getByRole('link', { name: 'Import a roster' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'host.json', mimeType: 'application/json', buffer: Buffer.from(EXPORT) });
  await page.getByLabel('Player', { exact: true }).fill('Ann');
  await player.press(/new recruits/i);
  await player.press('Import 6 units');
  await player.confirm('Save');
  await player.openCharacter('Ash', 'Orsk');
  await player.press('Renowned Heroes');
  await player.fill(player.dialog, { 'The Enhancement': 'Mantle', 'Its points': '20' });
  await player.confirm();

  await player.goTo('Ash');
  const addOutriders = async () => {
    await player.press('Add a unit');
    await player.fill(player.dialog, { Name: 'Outriders', 'Base points': '80', Keywords: 'MOUNTED' });
  };
  await addOutriders();
  await expect(player.dialog).toContainText(/Supply.*1,?065.*1,?000/);
  await player.press('Cancel', player.dialog);
  await player.press('Increase Supply Limit');
  await player.confirm();
  await addOutriders();
  await player.confirm('Save');
  await expect(player.fact('Requisition points')).toHaveText('3');

  await player.goTo('Overview');
  await within(page, 17, async () => {
    await beginAgainstOutsider(player, 'Ash', 'Won', '7');
    await expect(page.getByText('Points: Ash fields 1065, and 1000 is the most.').first()).toBeVisible();
    await page.getByLabel('Outriders played').uncheck();
    await expect(page.getByRole('status', { name: 'Army totals' })).toHaveText(
      /Points: 985 of 1000\s*Crusade points: 0, underdog by 7/,
    );
    await page
      .getByLabel('Blessing 1 of 1')
      .selectOption({ label: 'What Doesn’t Kill You (+1 XP to each unit not destroyed)' });
    await player.roll('Ferrum', '12');
    await player.roll('Anvil', '4');
    await page.getByLabel('Vane fell').check();
    const counts = {
      'Orsk: Kills': '3',
      'Cinder: Kills': '2',
      'Cinder: Other XP': '4',
      'Anvil: Kills': '1',
      'Vane: Kills': '2',
    };
    await player.fill(player.side('Ash'), counts);
    await player.press('Orsk', player.side('Ash'));
    await player.record();
  });

  await within(page, 7, async () => {
    await player.press('Aftermath for Ash');
    const orsk = page.getByRole('region', { name: /^Orsk:/ });
    await player.press('Weapon modification', orsk);
    await player.roll(orsk, '3325');
    await player.press('Sword', orsk);
    await player.roll(page.getByRole('region', { name: /^Cinder:/ }), '3');
    await expectAccessible(page, 'An aftermath');
    await player.press('Record');
  });

  await player.goTo('Ash');
  await expect(player.fact('Requisition points')).toHaveText('4');
  await expect(player.fact('Crusade points')).toHaveText('1');
  expect(await cards(player, ['Orsk', 'Ferrum', 'Cinder'])).toEqual([
    expect.stringMatching(/Blooded.*Modification on Sword: Brutal and Heirloom/),
    expect.stringMatching(/Battle-ready.*Battle-weary/),
    expect.stringMatching(/Blooded.*Obdurate Obedience \+1 OC/),
  ]);
  await player.openCharacter('Ash', 'Orsk');
  await expect(page.getByRole('heading', { name: 'Battle honours' })).toBeVisible();
});

test('the twelfth battle removes a unit and holds XP over, and its aftermath spends 9 RP', async ({
  app,
  player,
  page,
}) => {
  const seat = await Seat.found(app.call, 'Crusade', 'crusade-40k');
  await seat.play(...ELEVEN_BATTLES_IN);
  await page.goto(`${app.url}#/c/${seat.campaign}`);

  await within(page, 20, async () => {
    await beginAgainstOutsider(player, 'Host', 'Lost', '13');
    for (const name of ['Vane', 'Outriders']) await page.getByLabel(`${name} played`).uncheck();
    await page.getByLabel('Blessing 1 of 2').selectOption({ label: 'High Strategy' });
    await page.getByLabel('Blessing 2 of 2').selectOption({ label: 'Secret Orders (a third agenda)' });
    await player.roll('Ferrum', '2');
    await player.roll('Anvil', '1');
    await player.press('Devastating Blow', player.row('Anvil'));
    await player.roll('Hearse', '1');
    await player.press('Battle scar', player.row('Hearse'));
    await player.roll('Hearse', '15');
    await player.fill(player.side('Host'), { 'Orsk: Kills': '1', 'Cinder: Kills': '4', 'Anvil: Kills': '1' });
    await player.press('Cinder', player.side('Host'));
    await player.record();
  });

  await within(page, 11, async () => {
    await player.press('Aftermath for Host');
    const honour = (name) => page.getByRole('region', { name: `${name}: Battle honour due` });
    const requisition = async (name, label) => {
      await player.press(name, page.getByRole('group', { name: 'For whom' }));
      await player.press(label);
    };
    await requisition('Cinder', 'Legendary Veterans');
    await player.press('Antiquity relic', honour('Orsk'));
    await player.press('Sigil of Sol', honour('Orsk'));
    await player.roll(honour('Cinder'), '61');
    await player.roll(honour('Hearse'), '1');
    await player.press('Fresh Recruits');
    await player.fill(page.getByRole('main'), { 'Its models now, in all': '10', 'Its points now, in all': '340' });
    await requisition('Hearse', 'Repair and Recuperate');
    await player.press('Mark of Shame');
    await player.press('Record');
  });

  await player.goTo('Host');
  await expect(player.fact('Requisition points')).toHaveText('1');
  await expect(player.fact('Crusade points')).toHaveText('8');
  await expect(page.getByRole('main')).toContainText(/1,?155\s*(\/|of)\s*1,?200/);
  await player.expectGone('Host', 'Ferrum', 'Lost for good');
});

test('on phones, each player picks an army and tests, then takes an honour and a requisition', async ({
  app,
  phonesOf,
}) => {
  const seat = await Seat.found(app.call, 'Crusade', 'crusade-40k');
  await seat.play(...ELEVEN_BATTLES_IN, force('Swarm', 'Ben'), unit('Swarm', 'Tyrant', 'CHARACTER, MONSTER', 200));
  const [ann, ben] = await phonesOf(seat.campaign, ['Ann', 'Ben']);
  await ann.beginAgainst('Swarm (Ben)');
  await ann.tap('Won');
  await ann.page.getByLabel('Outriders played').tap();
  await expect(ann.card('Host').getByRole('status', { name: 'Army totals' })).toContainText('Points: 985 of 1000');
  await ann.roll('Hearse', '1');
  await ann.tap('Battle scar', ann.row('Hearse'));
  await ann.roll('Hearse', '6');
  await ann.tap('Nobody', ann.card('Host'));
  await ben.page.getByRole('link', { name: 'Enter your side' }).tap();
  await ben.tap('Tyrant', ben.card('Swarm'));
  await ann.tap('Confirm my side');
  await ben.tap('Confirm my side');
  await expect(ann.card('Your latest battle')).toBeVisible();

  await ann.tap(/^Aftermath/);
  await ann.roll(ann.card('Hearse: Battle honour due'), '1');
  await ann.tap('Hearse', ann.page.getByRole('group', { name: 'For whom' }));
  await ann.tap('Repair and Recuperate');
  await ann.tap('Deep Scars');
  await ann.tap('Record');
  await ann.tabs.getByRole('link').nth(1).tap();
  await expect(ann.page.getByRole('main')).toContainText('Blessed Hull');
  await expect(ann.page.getByRole('main')).not.toContainText('Deep Scars');
});
