import { battle, deed } from '../../../scripts/play/moves.ts';
import { addPlace } from '../../../scripts/play/place-moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { forceOf } from '../../../shared/model/state.ts';
import { ratingsOf } from '../../../shared/planning/ratings.ts';
import { outgrowPhones } from '../../unit/support/big-club.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';

async function bigClubNight(call) {
  const seat = await clubNight(call, ['Ann', 'Ben', 'Cat', 'Dev']);
  const horde = await outgrowPhones(seat, { warbandType: 'Undead' });
  return { seat, campaign: seat.campaign, horde: forceOf(seat.state, horde) };
}

test('in a big club, a phone that is out of touch plays its own side, says what it lacks, and fetches that by itself', async ({
  app,
  phonesOf,
}) => {
  const { seat, campaign, horde } = await bigClubNight(app.call);
  await seat.play(addPlace('The Mill', { holder: bandOf('Ben') }));
  const [ann] = await phonesOf(campaign, ['Ann']);
  const says = (text) => expect(ann.page.getByText(text)).toBeVisible();

  ann.wifi.drop();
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
  const rating = ratingsOf(seat.state, [horde])!.get(horde.id);
  await expect(ann.page.getByRole('row', { name: horde.name }).getByRole('cell').last()).toHaveText(`${rating}`);

  ann.wifi.drop();
  await ann.page.getByRole('link', { name: bandOf('Cat') }).tap();
  await says('The roster of The Cat Band is not on this phone yet.');
  ann.wifi.restore();
  await expect(ann.card(heroOf('Cat', 'Scout'))).toBeVisible();

  await ann.goTo('My night');
  ann.wifi.drop();
  await ann.page.getByText('Enter a battle that is not listed').tap();
  await ann.page.getByLabel('Opponent').selectOption({ label: 'The Dev Band (Dev)' });
  await ann.tap('Begin');
  await says('The roster of The Dev Band is not on this phone yet.');
  ann.wifi.restore();
  await expect(ann.card(bandOf('Dev'))).toBeVisible();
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

test('in a big club, a phone fetches a new opponent ahead of the game, and a captor’s roster when a ransom needs it', async ({
  app,
  phonesOf,
}) => {
  const { seat, campaign } = await bigClubNight(app.call);
  const [ann, dev] = await phonesOf(campaign, ['Ann', 'Dev']);
  await seat.play(battle({ win: [bandOf('Dev')], loss: [bandOf('Ann')], fell: { [heroOf('Ann', 'Cook')]: [61] } }));
  const captive = ann.card(/^Cook of Ann/);
  await ann.tap(/^Aftermath/);
  await expect(captive).toBeVisible();

  // The page stops for the captor's roster in the middle of the typing, and carries on with what was typed.
  ann.wifi.drop();
  await ann.tap('Ransom', captive);
  await captive.getByRole('textbox').fill('30');
  await expect(ann.page.getByText('The roster of The Dev Band is not on this phone yet.')).toBeVisible();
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
  const fetched = ann.page.waitForResponse(/rosters/);
  await later.play(deed({ kind: 'night', night: { ...planned, fixtures: [{ table: 1, forces, why: '' }] } }));
  await (await fetched).finished();
  ann.wifi.drop();
  await ann.goTo('My night');
  await ann.tap('Enter your side');
  await expect(ann.card(bandOf('Cat'))).toBeVisible();
});
