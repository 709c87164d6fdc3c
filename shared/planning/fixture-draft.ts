import { dequal } from 'dequal/lite';
import { draftFor, forcesAt, gamesOf, type Game } from '../model/fixtures.ts';
import { placesOf } from '../model/places.ts';
import type { World } from '../model/state.ts';
import { withBattle } from '../play/redrafting.ts';
import type { Battle, Draft, Side } from '../play/request.ts';
import { sideOf } from '../play/sides.ts';
import { MeetingPlaces } from './meeting-place.ts';

type Plan = Pick<Battle, 'scenario' | 'listed' | 'mission' | 'stakes'>;

const NO_PLAN: Plan = { scenario: '' };

/** What a battle says of these, with nothing for those that it leaves out. */
function planIn({ scenario = '', listed, mission, stakes }: Partial<Plan>): Plan {
  return { scenario, ...(listed && { listed }), ...(mission && { mission }), ...(stakes?.length && { stakes }) };
}

function planOf(world: World, game?: Game): Plan {
  if (!game) return NO_PLAN;
  const { mission } = game;
  // The captive may have been ransomed since the night was planned.
  const isOpen = world.holders.get(mission?.subject ?? '')?.matters.some(({ id }) => id === mission?.matter);
  const stakes = game.stakes?.filter((stake) => placesOf(world).some(({ id }) => id === stake));
  return planIn({ ...game, stakes, mission: isOpen ? mission : undefined });
}

/** Where the game is fought, as its battle's field. */
function fieldsOf(world: World, game?: Game): Battle['fields'] {
  const places = new MeetingPlaces(world);
  const place = game && places.of(game);
  return places.field && place ? { [places.field.id]: place.name } : {};
}

/** The game that a battle which was begun by hand will count as. */
function gameFor(world: World, battle: Battle): Game | undefined {
  return world.campaign.nights
    .filter(({ date }) => date === battle.date)
    .flatMap((night) => gamesOf(world, night))
    .find((game) => game.state === 'waiting' && draftFor(game, [{ slot: '', request: { battle } }]));
}

/**
 * A battle with other sides. If they are those of a planned game it takes that game's scenario, mission, place and stakes,
 * and it gives them up if a side leaves. Whatever was chosen by hand stays.
 */
export function withSides(world: World, battle: Battle, sides: Side[]): Battle {
  if (battle.fixture) return { ...battle, sides };
  const left = sides.length < battle.sides.length ? gameFor(world, battle) : undefined;
  const game = gameFor(world, { ...battle, sides });
  const given = fieldsOf(world, left);
  const typed = Object.entries(battle.fields).filter(([id, value]) => value !== '' && value !== given[id]);
  const changed = { ...battle, sides, fields: { ...fieldsOf(world, game), ...Object.fromEntries(typed) } };
  if (!dequal(planIn(battle), planOf(world, left))) return changed;
  return { ...changed, listed: undefined, mission: undefined, stakes: undefined, ...planOf(world, game) };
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
    fields: fieldsOf(world, game),
    sides: forcesAt(world, game).map((force, alliance) => sideOf(world, force, alliance)),
    casualties: {},
    putOff: [],
  };
  return { slot: game.id, request: { battle, deeds: [], note: '' }, inputs: {}, throws: [] };
}
