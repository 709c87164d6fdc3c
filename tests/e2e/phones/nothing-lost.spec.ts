import { battle, deed, note, settle } from '../../../scripts/play/moves.ts';
import { findNamed } from '../../../scripts/play/page.ts';
import { addPlace } from '../../../scripts/play/place-moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { localDay } from '../../../shared/base/words.ts';
import { latestNight } from '../../../shared/model/fixtures.ts';
import { dominionRules, GANGS } from '../../unit/support/dominion.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';

const BLADE = heroOf('Ann', 'Blade');
const COOK = heroOf('Ann', 'Cook');

test('of what is typed out of touch, only what is refused is left out, and the player is shown it', async ({
  app,
  phonesOf,
}) => {
  const { campaign, state } = await clubNight(app.call, ['Ann', 'Ben']);
  const [ann, ben] = await phonesOf(campaign, ['Ann', 'Ben']);
  await ann.tap('Enter your side');
  await ben.tap('Enter your side');
  ann.wifi.drop();
  await ann.roll(BLADE, '22');
  await ann.roll(COOK, '26');
  // No screen offers another player's dice, so one is put into the phone's outbox.
  const path = `casualty:${findNamed(state, heroOf('Ben', 'Cook')).id}/income`;
  await ann.page.evaluate((path) => {
    const name = Object.keys(localStorage).find((key) => key.startsWith('outboxes'));
    const outboxes = JSON.parse(localStorage[name]);
    Object.values(outboxes)[0].unsent.splice(1, 0, { path: ['inputs', path], value: [5] });
    localStorage[name] = JSON.stringify(outboxes);
  }, path);
  await ann.page.goto('about:blank');
  ann.wifi.restore();
  await ann.page.goBack();

  await expect(ben.card(bandOf('Ann'))).toContainText(/Leg Wound[^]*Chest Wound/);
  await expect(ann.card('Not taken')).toContainText('That belongs to another player.');
  await expect(ann.card('Not taken').getByRole('listitem')).toHaveText(['Cook of Ben, Dice: 5']);
  await ann.tap('OK');
  await expect(ann.card('Not taken')).toBeHidden();
});

test('a casualty typed too late is listed on the phone after a reload, and the organiser saves it as a correction', async ({
  app,
  phonesOf,
  player,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben', 'Cat']);
  // Ben's Cook has a light arm wound, and misses this game.
  await seat.play(battle({ win: [bandOf('Cat')], loss: [bandOf('Ben')], fell: { [heroOf('Ben', 'Cook')]: [23, 3] } }));
  const [ann, ben] = await phonesOf(seat.campaign, ['Ann', 'Ben']);
  await ann.tap('Enter your side');
  await ann.tap('Won');
  await ben.tap('Enter your side');
  await expect(ben.page.getByRole('button', { name: 'Lost' })).toHaveAttribute('aria-pressed', 'true');
  await ben.tap('Confirm my side');
  ann.wifi.drop();
  await ann.roll(BLADE, '22');
  await player.page.getByRole('link', { name: 'Ann v Ben' }).click();
  await player.press('Confirm for Ann');
  await expect(ben.card('Your latest battle')).toContainText(bandOf('Ann'));
  await ann.page.goto('about:blank');
  ann.wifi.restore();
  await ann.page.goBack();

  const typed = [`${BLADE} fell`, `${BLADE}, Serious Injuries: 2, 2`];
  await expect(ann.card('Not taken').getByRole('listitem')).toHaveText(typed);
  await ann.reload();
  await expect(ann.card('Not taken')).toContainText('The organiser has it as a proposed correction.');
  await expectAccessible(ann.page, 'What was not taken');
  await expect(ben.page.getByText('before your last change')).toHaveCount(0);

  await player.page.getByRole('link', { name: 'Proposed correction: Ann v Ben' }).click();
  const proposed = player.page.getByRole('region', { name: 'Proposed correction' });
  await expect(proposed).toContainText('What Ann typed on a phone');
  await expect(proposed.getByRole('listitem')).toHaveText(typed.toReversed());
  await player.press('Save the correction…');
  await player.press('Save');
  await player.expectFigures(bandOf('Ann'), BLADE, '3 4 3 3 3 1 3 1 7 1');
});

test('an unlisted battle against tonight’s opponent is the planned one, and its dice are each player’s own', async ({
  app,
  phonesOf,
}) => {
  const seat = await Seat.found(app.call, 'Places', dominionRules);
  await seat.play(...GANGS.flat(), addPlace('Mine', { boons: ['ore'] }));
  const forces = ['Ravens', 'Wolves'].map((name) => findNamed(seat.state, name));
  const stakes = seat.state.campaign.places.map(({ id }) => id);
  const fixtures = [{ table: 1, forces: forces.map(({ id }) => id), why: 'A grudge.', scenario: 'Ambush', stakes }];
  const present = forces.map(({ player }) => ({ player }));
  await seat.play(
    deed({ kind: 'night', night: { date: localDay(new Date()), round: 1, odd: 'bye', present, fixtures } }),
  );
  const [ann, bob] = await phonesOf(seat.campaign, ['Ann', 'Bob']);
  await ann.beginAgainst(forces[1].id);
  await ann.tap('Lost');
  await expect(ann.page.getByLabel('Scenario')).toHaveValue('Ambush');
  await expect(ann.card('Places').locator('.die')).toBeDisabled();
  await bob.tap('Enter your side');
  await bob.roll(bob.card('Places'), '4');
  await expect(ann.card('Places').locator('.die')).toHaveValue('4');
  expect((await app.call('open', { campaign: seat.campaign })).drafts).toMatchObject([
    { request: { battle: { stakes, fixture: expect.any(String) } } },
  ]);
});

test('next week’s game is not begun today, and a battle that both begin, one long out of touch, is one battle', async ({
  app,
  phonesOf,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben', 'Cat']);
  await seat.play(battle({ win: [bandOf('Ann')], loss: [bandOf('Ben')] }));
  const nextWeek = localDay(new Date(Date.now() + 7 * 86_400_000));
  await seat.play(deed({ kind: 'night', night: { ...latestNight(seat.state), date: nextWeek } }));
  const [ann, cat] = await phonesOf(seat.campaign, ['Ann', 'Cat']);
  await expect(ann.card('Next game')).toContainText('You can enter your side on the day.');
  await expect(ann.card('Next game').getByRole('button')).toHaveText(['We are playing it today instead']);

  const drafts = async () => (await app.call('open', { campaign: seat.campaign })).drafts;
  ann.wifi.drop();
  await seat.play(note('Ann’s phone misses this.'));
  await cat.reload();
  await cat.beginAgainst(findNamed(seat.state, bandOf('Ann')).id);
  await cat.tap('Won');
  await expect.poll(drafts).toHaveLength(1);
  await ann.beginAgainst(findNamed(seat.state, bandOf('Cat')).id);
  await ann.roll(BLADE, '22');
  ann.wifi.restore();
  await expect(cat.card(bandOf('Ann'))).toContainText('Leg Wound');
  await expect(ann.page.getByRole('button', { name: 'Lost' })).toHaveAttribute('aria-pressed', 'true');
  expect(await drafts()).toHaveLength(1);
});

test('a ransom that is declined goes back to its player, and one that is overtaken goes', async ({ app, phonesOf }) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  await seat.play(battle({ win: [bandOf('Ben')], loss: [bandOf('Ann')], fell: { [COOK]: [61] } }));
  const [ann, ben] = await phonesOf(seat.campaign, ['Ann', 'Ben']);
  const captive = ann.card(/^Cook of Ann/);
  await ann.tap(/^Aftermath/);
  await ann.tap('Ransom', captive);
  await captive.getByRole('textbox').fill('30');
  await ann.tap('Record');
  await expect(ann.page.getByText('has been asked to agree')).toBeVisible();
  await ann.goTo('My night');
  await ben.tap('Decline');
  await expect(ben.page.getByText('This concerns you too')).toBeHidden();
  await expect(ann.page.getByText('Ben did not agree')).toBeVisible();
  await ann.tap('Carry on');
  await ann.tap('Record');
  await expect(ben.page.getByText('This concerns you too')).toBeVisible();

  await seat.play(settle(COOK, 'captive', 'ransom', 50));
  await expect(ben.page.getByText('This concerns you too')).toBeHidden();
  await expect(ann.page.getByText('because it was settled another way first')).toBeVisible();
});
