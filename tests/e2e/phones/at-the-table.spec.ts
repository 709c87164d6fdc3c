import { readFile } from 'node:fs/promises';
import { Seat } from '../../../scripts/play/seat.ts';
import { forcesInPlay, livingOf, playerOf } from '../../../shared/model/state.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';

test('from a fixture, a side of the reference battle takes at most 8 taps besides the dice', async ({
  app,
  phonesOf,
  player,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  const [ann, ben] = await phonesOf(campaign, ['Ann', 'Ben']);
  expect(await ann.page.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([false, 'undefined']);
  await ann.page.evaluate(() => {
    window.taps = 0;
    addEventListener('touchstart', ({ target }) => target.closest('.faces') || window.taps++, true);
  });

  await ann.tap('Enter your side');
  await ann.tap('Won');
  for (const [hero, dice] of Object.entries({ Blade: '22', Squire: '233', Scout: '44', Archer: '12' }))
    await ann.roll(heroOf('Ann', hero), dice);
  await ann.tap('Confirm my side');
  await expect(ann.page.getByText('Waiting for Ben.')).toBeVisible();
  const taps = await ann.page.evaluate(() => window.taps);
  console.log(`A side of the reference battle took ${taps} taps besides the dice.`);
  expect(taps).toBeGreaterThan(0);
  expect(taps).toBeLessThanOrEqual(8);

  await ben.tap('Enter your side');
  await expect(ben.card(bandOf('Ann'))).toContainText('Leg Wound');
  await expect(ben.card(bandOf('Ann')).locator('.die').first()).toBeDisabled();
  await ben.page.locator('.die').first().tap();
  await expectAccessible(ben.page, 'A battle');
  await ben.tap('Roll for me', ben.pad);
  await expect(ben.row(heroOf('Ben', 'Captain')).locator('.die').first()).not.toHaveValue('');
  await ben.page.getByLabel(`${heroOf('Ben', 'Captain')} fell`).tap();
  await expect(ben.page.getByText('Ann has confirmed.')).toBeVisible();

  // Another result alters Ann's summary, so she is asked again.
  await ben.tap('Drew');
  await expect(ann.page.getByRole('button', { name: 'Confirm my side' })).toBeVisible();
  await ann.tap('Won');
  await ann.tap('Confirm my side');

  // Ben has gone home, so the organiser answers for that side.
  await player.page.getByRole('link', { name: 'Ann v Ben' }).click();
  await expect(player.page.getByText('Ann has confirmed.')).toBeVisible();
  await player.press('Confirm for Ben');
  await expect(ann.card('Your latest battle')).toBeVisible();
  await expectAccessible(ann.page, 'My night');
  await player.expectFigures(bandOf('Ann'), heroOf('Ann', 'Blade'), '3 4 3 3 3 1 3 1 7 1');
  await player.expectGone(bandOf('Ann'), heroOf('Ann', 'Archer'), 'Dead');
  await player.goTo('Chronicle');
  const entry = player.entry(/The Ann Band v The Ben Band/);
  await entry.getByText('Dice and answers').click();
  await expect(entry).toContainText(/Ann typed the result and the dice and answers of .*Blade of Ann.* on a phone/);
});

test('a player buys, takes it back, hires, adds a portrait and takes the pocket edition home', async ({
  app,
  phonesOf,
  player,
}) => {
  const campaign = await app.call('openExample', { game: 'mordheim' });
  const { state } = await Seat.take(app.call, campaign);
  const [force] = forcesInPlay(state)
    .filter(({ listed }) => listed)
    .toSorted((a, b) => b.counters.gold - a.counters.gold);
  const [phone] = await phonesOf(campaign, [playerOf(state, force.player).name]);
  const gold = phone.page.locator('dl > div').filter({ hasText: 'Gold crowns' }).locator('dd').first();

  await phone.goTo('Roster');
  await expectAccessible(phone.page, 'A roster');
  await phone.tap('Trade');
  await phone.page.getByRole('button', { name: 'Mace 3' }).first().tap();
  await expectAccessible(phone.page, 'Trading');
  // The player moves on before the laptop has answered, and is not sent back.
  phone.wifi.drop();
  await phone.tap('Record');
  await phone.goTo('My night');
  phone.wifi.restore();
  await expect(phone.card('Your latest step')).toBeVisible();
  await phone.goTo('Roster');
  await expect(gold).toHaveText(`${force.counters.gold - 3}`);
  await phone.goTo('My night');
  await phone.tap('Undo', phone.card('Your latest step'));
  await phone.goTo('Roster');
  await expect(gold).toHaveText(`${force.counters.gold}`);

  await phone.tap('Hire');
  await phone.tap('Add Marksman, 25');
  await expectAccessible(phone.page, 'Hiring');
  await phone.tap('Hire');
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(force.name);
  await expect(gold).toHaveText(`${force.counters.gold - 25}`);

  const [hero] = livingOf(state, force);
  await phone.tap('Change the portrait', phone.card(hero.name));
  const photo = { name: 'photo.png', mimeType: 'image/png', buffer: await phone.page.screenshot() };
  await phone.page.locator('input[capture]').setInputFiles(photo);
  await expect(phone.page.getByRole('dialog').locator('img')).toBeVisible();
  await expectAccessible(phone.page, 'A portrait');
  await phone.tap('Save');
  await expect(phone.card(hero.name).locator('img')).toBeVisible();
  await player.openCharacter(force.name, hero.name);
  await expect(player.page.getByRole('button', { name: 'Change the portrait' }).locator('img')).toBeVisible();

  await phone.goTo('Campaign');
  await expectAccessible(phone.page, 'The campaign');
  const downloading = phone.page.waitForEvent('download');
  await phone.tap('Save the pocket edition');
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(hero.name);
});

test('two players of a game with no lists begin a battle from their phones, and see the map', async ({
  app,
  phonesOf,
}) => {
  const campaign = await app.call('openExample', { game: 'crusade-of-vengeance' });
  const { state } = await Seat.take(app.call, campaign);
  const forces = forcesInPlay(state).slice(0, 2);
  const names = forces.map(({ player }) => playerOf(state, player).name);
  const phones = await phonesOf(campaign, names);

  // Both begin it while they are out of touch, so neither knows of the other.
  for (const [seat, phone] of phones.entries()) {
    phone.wifi.drop();
    await phone.page.getByText('Enter a battle that is not listed').tap();
    await phone.page.getByLabel('Opponent').selectOption(forces[1 - seat].id);
    await phone.tap('Begin');
  }
  await phones[0].tap('Drew');
  await expect(phones[0].outOfTouch).toBeVisible();
  await expectAccessible(phones[0].page, 'Out of touch');
  for (const phone of phones) phone.wifi.restore();
  await expect(phones[1].page.getByRole('button', { name: 'Drew' })).toHaveAttribute('aria-pressed', 'true');
  for (const phone of phones) await phone.tap('Confirm my side');
  await expect(phones[0].card('Your latest battle')).toContainText(forces[1].name);
  await expect
    .poll(async () => (await Seat.take(app.call, campaign)).state.campaign.battles)
    .toBe(state.campaign.battles + 1);

  await phones[0].goTo('Campaign');
  await expect(phones[0].page.getByRole('heading', { name: 'The map' })).toBeVisible();
  await phones[0].page.getByRole('heading', { name: 'The map' }).scrollIntoViewIfNeeded();
  await expectAccessible(phones[0].page, 'The map');
  const map = phones[0].page.getByRole('group', { name: 'The map', exact: true });
  const letterPixels = await map
    .locator('text')
    .evaluateAll((labels) => labels.map((label) => label.getAttribute('font-size') * label.getScreenCTM().a));
  expect(letterPixels.length).toBeGreaterThan(0);
  expect(Math.min(...letterPixels)).toBeGreaterThan(11.5);
  expect(await phones[0].page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await phones[0].tap('Whole');
  expect(await map.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('a battle that was thrown away on a phone is brought back with its dice', async ({ app, phonesOf }) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  const [ann] = await phonesOf(campaign, ['Ann']);
  const die = ann.row(heroOf('Ann', 'Blade')).locator('.die').first();
  await ann.tap('Enter your side');
  await die.tap();
  await ann.tap('Roll for me', ann.pad);
  await expect(die).not.toHaveValue('');
  const face = await die.inputValue();
  await ann.tap('Throw this battle away');
  await ann.tap('Bring it back');
  await expect.poll(async () => (await app.call('open', { campaign })).drafts).toHaveLength(1);
  await expect(die).toHaveValue(face);
});
