import { series } from '../base/words.ts';
import { forcesAt, type Game } from '../model/fixtures.ts';
import type { Meeting } from '../model/nights.ts';
import { placesOf } from '../model/places.ts';
import { forceOf, hasWithdrawn, type World } from '../model/state.ts';
import { MeetingPlaces } from './meeting-place.ts';
import { underdogsIn } from './ratings.ts';
import { choosersIn } from './scenarios.ts';

/** "The Reavers won", or "Drawn". */
export function resultText(world: World, { sides }: Meeting): string {
  const winners = sides.filter(({ result }) => result === 'win').map(({ force }) => forceOf(world, force).name);
  if (winners.length > 0) return `${series(winners)} won`;
  return sides.some(({ result }) => result === 'draw') ? 'Drawn' : 'Nobody won';
}

export function stakesText(world: World, stakes: string[] = []): string {
  const places = stakes.length > 0 ? placesOf(world).filter(({ id }) => stakes.includes(id)) : [];
  return series(places.map(({ name }) => name));
}

/** A battle moves the ratings, so the bonus is known only until it is played. */
const underdogsOf = (world: World, game: Game): string[] =>
  game.state === 'played' ? [] : underdogsIn(world, forcesAt(world, game));

function scenarioText(world: World, game: Game): string | undefined {
  const { scenario, roll, meeting } = game;
  if (scenario) return `Scenario: ${scenario}.`;
  if (roll) return `Scenario: the players choose, on a roll of ${roll.join(', ')}.`;
  const choosers = choosersIn(world, game).map(({ name }) => name);
  return choosers.length > 0 && !meeting ? `${series(choosers, 'or')} may choose the scenario.` : undefined;
}

/** What was agreed or follows from the rules, a sentence each. */
export function termsOf(world: World, game: Game): string[] {
  const stakes = stakesText(world, game.stakes);
  const places = new MeetingPlaces(world);
  const place = !game.meeting && places.of(game);
  const terms = [
    scenarioText(world, game),
    place && `${places.field?.label}: ${place.name}.`,
    stakes && `At stake: ${stakes}.`,
  ];
  return [...terms.flatMap((term) => term || []), ...underdogsOf(world, game)];
}

/** Why the game cannot be played as it is planned. */
export function warningsOf(world: World, game: Game): string[] {
  if (game.meeting) return [];
  const forces = forcesAt(world, game);
  const places = new MeetingPlaces(world);
  const removed = (game.stakes ?? [])
    .filter((stake) => !placesOf(world).some(({ id }) => id === stake))
    .map((stake) => world.campaign.places.find(({ id }) => id === stake)?.name ?? 'a place');
  return [
    ...forces.filter((force) => hasWithdrawn(world, force)).map(({ name }) => `${name} has withdrawn.`),
    ...(removed.length > 0 ? [`Removed, and so no longer at stake: ${series(removed)}.`] : []),
    ...(places.areApart(forces) ? [`They share no ${places.field?.label.toLowerCase()}.`] : []),
  ];
}

/** What the players need to know as they set up. */
export const briefingOf = (world: World, game: Game): string[] => [...warningsOf(world, game), ...termsOf(world, game)];
