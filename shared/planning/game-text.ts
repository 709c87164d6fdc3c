import { listed } from '../base/words.ts';
import { forcesAt, type Game } from '../model/fixtures.ts';
import type { Meeting } from '../model/nights.ts';
import { placesOf } from '../model/places.ts';
import { forceOf, type World } from '../model/state.ts';
import { underdogsIn } from './ratings.ts';

/** "The Reavers won", or "Drawn". */
export function resultText(world: World, { sides }: Meeting): string {
  const winners = sides.filter(({ result }) => result === 'win').map(({ force }) => forceOf(world, force).name);
  if (winners.length > 0) return `${listed(winners)} won`;
  return sides.some(({ result }) => result === 'draw') ? 'Drawn' : 'Nobody won';
}

export function stakesText(world: World, stakes: string[] = []): string {
  const places = stakes.length > 0 ? placesOf(world).filter(({ id }) => stakes.includes(id)) : [];
  return listed(places.map(({ name }) => name));
}

/** A battle moves the ratings, so the bonus is known only until it is played. */
const underdogsOf = (world: World, game: Game): string[] =>
  game.state === 'played' ? [] : underdogsIn(world, forcesAt(world, game));

function scenarioText({ scenario, roll }: Game): string | undefined {
  if (scenario) return `Scenario: ${scenario}.`;
  return roll && `Scenario: the players choose, on a roll of ${roll.join(', ')}.`;
}

/** What the players need to know as they set up, a sentence each. */
export function briefingOf(world: World, game: Game): string[] {
  const stakes = stakesText(world, game.stakes);
  const terms = [scenarioText(game), stakes && `At stake: ${stakes}.`];
  return [...terms.flatMap((term) => term || []), ...underdogsOf(world, game)];
}
