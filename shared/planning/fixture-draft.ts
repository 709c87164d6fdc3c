import { forcesAt, type Game } from '../model/fixtures.ts';
import type { World } from '../model/state.ts';
import type { Battle, Draft } from '../play/request.ts';
import { sideOf } from '../play/sides.ts';

/** A fixture as a battle, with its sides filled in. The slot is the fixture's, so whoever opens it opens one battle. */
export function fixtureDraft(world: World, game: Game, { today, now }: { today: string; now: string }): Draft {
  const { id, scenario = '', listed, mission, stakes } = game;
  // The captive may have been ransomed since the night was planned.
  const isOpen = world.holders.get(mission?.subject ?? '')?.matters.some(({ id }) => id === mission?.matter);
  const battle: Battle = {
    // A result can be typed in after the night, and a game can be played ahead of it.
    date: game.night.date < today ? game.night.date : today,
    started: now,
    period: world.campaign.periods.length - 1,
    fixture: id,
    scenario,
    ...(listed && { listed }),
    ...(isOpen && { mission }),
    ...(stakes && { stakes }),
    fields: {},
    sides: forcesAt(world, game).map((force, alliance) => sideOf(world, force, alliance)),
    casualties: {},
    putOff: [],
  };
  return { slot: id, request: { battle, deeds: [], note: '' }, inputs: {}, throws: [] };
}
