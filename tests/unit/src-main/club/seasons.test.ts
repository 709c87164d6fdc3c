import { expect, test } from 'vitest';
import { Seat } from '../../../../scripts/play/seat.ts';
import { forcesOf, livingOf } from '../../../../shared/model/state.ts';
import { testClub } from '../../support/club.ts';
import { Season } from '../../support/season.ts';
import { windowOn } from '../../support/table.ts';

const BATTLES = 100;
const BATTLES_TO_A_PERIOD = 20;
const FORCES = 6;

/** What each season must have done, and the counters that it must have moved, for its balance to mean anything. */
const GAMES = {
  'crusade-40k': ['action', 'settle', 'rp'],
  'necromunda-2026': ['hire', 'buy', 'sell', 'settle', 'credits', 'tp', 'downtime', 'reputation'],
  'trench-crusade': ['hire', 'buy', 'sell', 'settle', 'ducats', 'glory', 'reinforcements'],
};

const allFunds = (season) => season.state.campaign.forces.map(season.funds);

async function undoAndRedo(season) {
  const before = season.state;
  await season.battle(season.play.twoForces().map(({ id }) => id));
  const after = season.state;
  expect(await season.table.undo()).toEqual(before);
  await season.expectBalanced();
  expect(await season.table.redo()).toEqual(after);
}

/** Both laptops play on, and spend the same forces' money, before each takes in the other's file. */
async function partAndMerge(season) {
  const away = new Season(await season.table.takeHome(), 2);
  away.play.day = season.play.day;
  away.table.seat.newId = (
    (made) => () =>
      `away-${++made}`
  )(0);
  await away.business(season.state.campaign.forces[0]);
  await season.business(season.state.campaign.forces[0]);
  for (const laptop of [away, season, away, season]) await laptop.evening();
  const ours = await season.table.text();
  await season.table.mergeIn(await away.table.text());
  await away.table.mergeIn(ours);
  expect(away.state).toEqual(season.state);
}

test.each(Object.entries(GAMES))(
  `${BATTLES} battles of %s balance every currency against its ledger, through Undo, correction, a merge and the next season`,
  async (game, meets) => {
    const club = await testClub();
    const season = new Season(await windowOn(club, (await Seat.found(club.call, 'Ashes', game)).campaign), 29);
    for (let number = 0; number < FORCES; number++) await season.found(number);

    for (let night = 1; season.state.campaign.battles < BATTLES; night++) {
      const slot = await season.evening();
      if (night % BATTLES_TO_A_PERIOD === 0) await season.closePeriod();
      else if (night % 30 === 5) await undoAndRedo(season);
      else if (night % 30 === 15) await season.correct(slot);
      else if (night === 50) await partAndMerge(season);
      else continue;
      await season.expectBalanced();
    }
    expect(meets.filter((one) => !season.met.has(one))).toEqual([]);
    await club.restart();
    expect((await Seat.take(club.call, season.table.campaign)).state).toEqual(season.state);

    const survivors = forcesOf(season.state).flatMap((force) => livingOf(season.state, force).map(({ id }) => id));
    const campaign = await season.table.ask('nextSeason', { id: 'next', name: 'Embers', survivors });
    const next = new Season(await windowOn(club, campaign), 3);
    expect(allFunds(next)).toEqual(allFunds(season));
    await next.evening();
    await next.expectBalanced();
  },
  600_000,
);
