import { deed, force } from '../../../scripts/play/moves.ts';
import { byesOf, fixtureName, forcesAt, gamesOf, latestNight } from '../../../shared/model/fixtures.ts';
import { fixtureDraft } from '../../../shared/planning/fixture-draft.ts';
import { blankNight, paired } from '../../../shared/planning/pairing.ts';
import { Game } from './game.ts';
import { tinyRules } from './tiny-game.ts';

export const DAY = '2026-03-05';

/** Ann has the Ants, Bob the Bats, and so on, as far as the ratings go. */
const CLUB = { Ants: 'Ann', Bats: 'Bob', Cats: 'Cy', Dogs: 'Di', Eels: 'Ed', Foxes: 'Flo', Gnus: 'Gil' };
export const ratedRules = tinyRules({
  fields: [{ id: 'rating', label: 'Rating', on: 'force', type: 'number' }],
  chart: 'rating',
});
export const musters = (...ratings) =>
  ratings.map((rating, index) => force(...Object.entries(CLUB)[index], { fields: { rating: `${rating}` } }));
export const club = (...ratings) => Game.of(ratedRules, ...musters(...ratings));

const comers = (page, absent) =>
  page.world.campaign.players.flatMap((player) =>
    absent.includes(page.world.holders.get(player).name) ? [] : { player },
  );

/** Plans a night, as the screen does. */
export const plan =
  ({ date = DAY, absent = [], today = date, ...more } = {}) =>
  (page) => {
    const night = { ...blankNight(page.world, date), present: comers(page, absent), ...more };
    deed({ kind: 'night', night: paired(page.world, night, [], today) })(page);
  };

/** Changes the latest night. */
export const changeNight = (edit) => (page) =>
  deed({ kind: 'night', night: edit(latestNight(page.world), page) })(page);

export const pairAgain = ({ absent = [], drafts = [] } = {}) =>
  changeNight((night, page) => paired(page.world, { ...night, present: comers(page, absent) }, drafts));

const sorted = (world, game) => fixtureName(world, game).split(' v ').sort().join(' v ');

/** The latest night's games, in no order of seat or table. */
export const pairsOf = (world) =>
  gamesOf(world)
    .map((game) => sorted(world, game))
    .sort();

export const byeNames = (world) => byesOf(world, latestNight(world)).map(({ name }) => name);

export const gameOf = (world, force) =>
  gamesOf(world).find((game) => forcesAt(world, game).some(({ name }) => name === force));

/** A force's fixture, opened as a battle that it wins. */
export function wonBy(world, force, today = DAY) {
  const draft = fixtureDraft(world, gameOf(world, force), { today, now: `${today}T20:00:00.000Z` });
  for (const side of draft.request.battle.sides) side.result = side.name === force ? 'win' : 'loss';
  return draft;
}
