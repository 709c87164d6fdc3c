import { dequal } from 'dequal/lite';
import { draftFor, forcesAt, gamesOf, type Game } from '../model/fixtures.ts';
import type { World } from '../model/state.ts';
import { withBattle, type Battle, type Draft, type Side } from '../play/request.ts';
import { sideOf } from '../play/sides.ts';

type Plan = Pick<Battle, 'scenario' | 'listed' | 'mission' | 'stakes'>;

const NO_PLAN: Plan = { scenario: '' };

/** What a battle says of these, with nothing for those that it leaves out. */
function planIn({ scenario = '', listed, mission, stakes }: Partial<Plan>): Plan {
  return { scenario, ...(listed && { listed }), ...(mission && { mission }), ...(stakes?.length && { stakes }) };
}

function planOf(world: World, game: Game): Plan {
  const { mission } = game;
  // The captive may have been ransomed since the night was planned.
  const isOpen = world.holders.get(mission?.subject ?? '')?.matters.some(({ id }) => id === mission?.matter);
  return planIn({ ...game, mission: isOpen ? mission : undefined });
}

/** The plan of the game that a battle which was begun by hand will count as. */
function planFor(world: World, battle: Battle): Plan {
  const game = world.campaign.nights
    .filter(({ date }) => date === battle.date)
    .flatMap((night) => gamesOf(world, night))
    .find((game) => game.state === 'waiting' && draftFor(game, [{ slot: '', request: { battle } }]));
  return game ? planOf(world, game) : NO_PLAN;
}

/**
 * A battle with other sides. If they are those of a planned game it takes that game's scenario, mission and stakes,
 * and it gives them up if a side leaves. Whatever was chosen by hand stays.
 */
export function withSides(world: World, battle: Battle, sides: Side[]): Battle {
  const changed = { ...battle, sides };
  const replaceable = sides.length < battle.sides.length ? planFor(world, battle) : NO_PLAN;
  if (battle.fixture || !dequal(planIn(battle), replaceable)) return changed;
  return { ...changed, listed: undefined, mission: undefined, stakes: undefined, ...planFor(world, changed) };
}

/** A player's battle gets the night's plan as it would on the laptop, where its sides are added one by one. */
export function withPlan(world: World, draft: Draft): Draft {
  const { battle } = draft.request;
  return battle ? withBattle(draft, withSides(world, { ...battle, sides: [] }, battle.sides)) : draft;
}

/** A fixture as a battle, with its sides filled in. The slot is the fixture's, so whoever opens it opens one battle. */
export function fixtureDraft(world: World, game: Game, { today, now }: { today: string; now: string }): Draft {
  const battle: Battle = {
    // A result can be typed in after the night, and a game can be played ahead of it.
    date: game.night.date < today ? game.night.date : today,
    started: now,
    period: world.campaign.periods.length - 1,
    fixture: game.id,
    ...planOf(world, game),
    fields: {},
    sides: forcesAt(world, game).map((force, alliance) => sideOf(world, force, alliance)),
    casualties: {},
    putOff: [],
  };
  return { slot: game.id, request: { battle, deeds: [], note: '' }, inputs: {}, throws: [] };
}
