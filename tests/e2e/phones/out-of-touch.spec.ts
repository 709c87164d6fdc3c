import { battle, deed } from '../../../scripts/play/moves.ts';
import { addPlace } from '../../../scripts/play/place-moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { forcesOf } from '../../../shared/model/state.ts';
import { ratingsOf } from '../../../shared/planning/ratings.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';

const PLAYERS = ['Ann', 'Ben', 'Cat', 'Dev'];

test('a phone that is out of touch plays its own side, reads any roster, and fetches a page that it lacks by itself', async ({
  app,
  phonesOf,
}) => {
  const seat = await clubNight(app.call, PLAYERS);
  const { campaign } = seat;
  await seat.play(addPlace('The Mill', { holder: bandOf('Ben') }));
  const [ann] = await phonesOf(campaign, ['Ann']);
  const says = (text) => expect(ann.page.getByText(text)).toBeVisible();

  const topOfPage = async () => (await ann.page.getByRole('main').boundingBox())!.y;
  const inTouch = await topOfPage();
  ann.wifi.drop();
  await expect(ann.outOfTouch).toBeVisible();
  expect(await topOfPage(), 'Nothing moves under a thumb when the Wi-Fi goes').toBe(inTouch);
  await ann.tap('Enter your side');
  await ann.tap('Won');
  await ann.roll(heroOf('Ann', 'Blade'), '22');
  await expect(ann.row(heroOf('Ann', 'Blade'))).toContainText('Leg Wound');
  await ann.goTo('Roster');
  await expect(ann.card(heroOf('Ann', 'Scout'))).toBeVisible();
  await ann.tap('Change the portrait', ann.card(heroOf('Ann', 'Scout')));
  await expect(ann.page.getByRole('dialog', { name: 'Waiting for the Wi-Fi' })).toBeVisible();
  await ann.page.keyboard.press('Escape');
  await ann.goTo('Campaign');
  await says('This page is not on this phone yet. It will come by itself when the Wi-Fi is back.');
  await expectAccessible(ann.page, 'A page that has yet to come');
  ann.wifi.restore();
  const rival = forcesOf(seat.state)[2];
  const rating = ratingsOf(seat.state, [rival])!.get(rival.id);
  await expect(ann.page.getByRole('row', { name: rival.name }).getByRole('cell').last()).toHaveText(`${rating}`);

  ann.wifi.drop();
  await ann.page.getByRole('link', { name: bandOf('Cat') }).tap();
  await expect(ann.card(heroOf('Cat', 'Scout'))).toBeVisible();

  await ann.goTo('My night');
  await ann.page.getByText('Enter a battle that is not listed').tap();
  await ann.page.getByLabel('Opponent').selectOption({ label: 'The Dev Band (Dev)' });
  await ann.tap('Begin');
  await expect(ann.card(bandOf('Dev'))).toBeVisible();
  ann.wifi.restore();
  await ann.page.getByLabel('Stake a place').selectOption({ label: 'The Mill (The Ben Band)' });
  await says('The holder of The Mill is not in this battle.');
  await expect
    .poll(async () =>
      (await app.call('open', { campaign })).drafts.map(({ request }) =>
        request.battle.sides.map(({ fielded }) => fielded.length),
      ),
    )
    .toEqual([
      [6, 6],
      [6, 6],
    ]);
});

test('out of touch, a phone fills in a ransom, and begins a game against a new opponent', async ({ app, phonesOf }) => {
  const seat = await clubNight(app.call, PLAYERS);
  const { campaign } = seat;
  const [ann, dev] = await phonesOf(campaign, ['Ann', 'Dev']);
  await seat.play(battle({ win: [bandOf('Dev')], loss: [bandOf('Ann')], fell: { [heroOf('Ann', 'Cook')]: [61] } }));
  const captive = ann.card(/^Cook of Ann/);
  await ann.tap(/^Aftermath/);
  await expect(captive).toBeVisible();

  ann.wifi.drop();
  await ann.tap('Ransom', captive);
  await captive.getByRole('textbox').fill('30');
  await expect(ann.page.getByRole('main')).toContainText('−30 gold crowns');
  ann.wifi.restore();
  await expect(captive.getByRole('textbox')).toHaveValue('30');
  await ann.tap('Record');
  await expect(dev.page.getByText('This concerns you too')).toBeVisible();
  await expect(dev.page.getByRole('main')).toContainText(/The Ann Band[^]*−30 gold crowns/);
  await dev.tap('Agree');
  await expect(dev.page.getByRole('group', { name: /^Cook of Ann/ })).toBeHidden();

  const later = await Seat.take(app.call, campaign);
  const forces = later.state.campaign.forces.filter((_, index) => index === 0 || index === 2);
  const [planned] = later.state.campaign.nights;
  await later.play(deed({ kind: 'night', night: { ...planned, fixtures: [{ table: 1, forces, why: '' }] } }));
  await ann.goTo('My night');
  await expect(ann.page.getByRole('heading', { name: bandOf('Cat') })).toBeVisible();
  ann.wifi.drop();
  await ann.tap('Enter your side');
  await expect(ann.card(bandOf('Cat'))).toBeVisible();
});
