import { battle, settle } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { forcesOf, membersOf } from '../../../shared/model/state.ts';
import { bandOf, clubNight, expect, HEROES, heroOf, PLAYERS, test, useAnyPort } from './club-night.ts';

/** Leg Wound, Arm Wound and its roll, Full Recovery, Dead, Chest Wound, Nervous Condition and Hand Injury. */
const INJURIES = [[22], [23, 3], [44], [12], [26], [33], [34]];

/** The first of each pair wins. Everyone has two casualties, and explores with a die for each other hero, or one more. */
const SIDES = PLAYERS.map((name, seat) => ({
  name,
  wins: seat % 2 === 0,
  fell: Object.fromEntries(
    [1, 3].map((hero) => [heroOf(name, HEROES[hero]), INJURIES[(seat + hero) % INJURIES.length]]),
  ),
  explores:
    seat % 2 === 0 ? [12345, 23456, 12356, 13456, 12456][seat / 2] : [1234, 3456, 1256, 2345, 1346][(seat - 1) / 2],
}));
/** The winning leader's two points of experience earn an advance: 8, then 2, is +1 Initiative. */
const ADVANCE = [44, 2];

const withoutIds = ({ name, counters, fields, marks, matters, items, gone, stats, battles, record }) => ({
  ...{ name, counters, fields, gone, stats, battles, record },
  marks: marks.map(({ label, stats, out }) => ({ label, stats, out })),
  matters: matters.map(({ kind, label }) => ({ kind, label })),
  items: items.map(({ name }) => name),
});

const rostersIn = (state) => forcesOf(state).map((force) => [force, ...membersOf(state, force)].map(withoutIds));

async function typedOnTheLaptop(call) {
  const seat = await clubNight(call, PLAYERS, 'On the laptop');
  for (let table = 0; table < 5; table++) {
    const [winner, loser] = SIDES.slice(2 * table);
    await seat.play(
      battle({ win: [bandOf(winner.name)], loss: [bandOf(loser.name)], fell: { ...winner.fell, ...loser.fell } }),
    );
  }
  for (const { name, wins, explores } of SIDES) {
    const advance = wins ? [settle(heroOf(name, 'Captain'), 'advance', 'roll', ...ADVANCE)] : [];
    await seat.play(...advance, settle(bandOf(name), 'exploration', 'explore', explores));
  }
  return seat.state;
}

test('ten phones finish five battles and their aftermaths at once, through reloads, lost Wi-Fi and a restart', async ({
  app,
  phonesOf,
}) => {
  test.setTimeout(300_000);
  await useAnyPort(app);
  const expected = await typedOnTheLaptop(app.call);
  const { campaign } = await clubNight(app.call, PLAYERS);
  const phones = await phonesOf(campaign, PLAYERS);
  const together = (act) => Promise.all(phones.map((phone, seat) => act(phone, SIDES[seat], seat)));
  const casualty = (phone, { fell }, which) => {
    const [name, dice] = Object.entries(fell)[which];
    return phone.roll(name, dice.join(''));
  };

  await together(async (phone, side, seat) => {
    await phone.tap('Enter your side');
    if (side.wins) await phone.tap('Won');
    if (seat % 3 === 0) phone.wifi.loseReplyTo('editDraft');
    if (seat % 3 === 1) phone.wifi.drop();
    await casualty(phone, side, 0);
    if (seat % 3 === 1) await expect(phone.outOfTouch).toBeVisible();
    phone.wifi.restore();
    if (seat % 2 === 1) await phone.reload();
  });

  await app.restart({
    args: ['--phones', '127.0.0.1'],
    whileStopped: () =>
      together(async (phone, side) => {
        await expect(phone.outOfTouch).toBeVisible();
        await casualty(phone, side, 1);
      }),
  });

  await together(async (phone, side, seat) => {
    if (seat % 4 === 0) await phone.reload();
    const opponent = SIDES[seat ^ 1];
    await expect(phone.card(bandOf(opponent.name)).locator('.die[data-face]:not([data-face="0"])')).toHaveCount(
      Object.values(opponent.fell).flat().join('').length,
      { timeout: 30_000 },
    );
    if (seat % 3 === 0) phone.wifi.loseReplyTo('confirm');
    await phone.tap('Confirm my side');
    await phone.tap(/^Aftermath/);
    if (side.wins) await phone.roll(phone.card(/Advance/), ADVANCE.join(''));
    if (seat % 3 === 2) await phone.reload();
    await phone.roll(phone.card(/Exploration/), `${side.explores}`);
    if (seat % 3 === 1) phone.wifi.loseReplyTo('confirm');
    await phone.tap('Record');
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(bandOf(side.name), { timeout: 30_000 });
    await expect(phone.outOfTouch).toHaveCount(0);
  });

  const { state } = await Seat.take(app.call, campaign);
  expect(rostersIn(state)).toEqual(rostersIn(expected));
  expect(state.campaign.battles).toBe(5);
  expect((await app.call('open', { campaign })).drafts).toEqual([]);
  expect(await app.call('review', { campaign })).toEqual([]);
  const entriesOf = async (id) => (await app.call('chronicle', { campaign: id, skip: 0, take: 100 })).entries;
  // The founding, ten musters, the night's plan, five battles and ten aftermaths.
  expect(await entriesOf(campaign)).toHaveLength(27);
});
