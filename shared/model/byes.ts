import type { Id } from '../base/schemas.ts';
import { forcesAt, gamesOf } from './fixtures.ts';
import type { Night } from './nights.ts';
import { forcesOf, type World } from './state.ts';

export interface Bye {
  player: Id;
  force: Id;
}

const seatedOn = (world: World, { fixtures }: Night): Id[] =>
  fixtures.flatMap((fixture) => forcesAt(world, fixture)).map(({ player }) => player);

/** They had more games that scored that day than the plan gave them. */
function foundAGame(world: World, player: Id, date: string): boolean {
  const { nights, meetings } = world.campaign;
  const planned = nights.filter((night) => night.date === date && seatedOn(world, night).includes(player));
  const played = meetings.filter(
    ({ order, friendly, sides }) => !friendly && order.startsWith(date) && sides.some((side) => side.player === player),
  );
  return played.length > planned.length;
}

/** A bye scores once its round has a result. It goes to the force that was brought, or else the player's first. */
export function scoringByes(world: World): Bye[] {
  const forces = forcesOf(world).toSorted((a, b) => Number(a.withdrawn) - Number(b.withdrawn));
  return world.campaign.nights.flatMap((night) => {
    const seated = seatedOn(world, night);
    const idle = night.present.filter(({ player }) => !seated.includes(player));
    if (idle.length === 0 || !gamesOf(world, night).some(({ meeting }) => meeting)) return [];
    return idle.flatMap(({ player, force = forces.find((one) => one.player === player)?.id }) =>
      force && !foundAGame(world, player, night.date) ? { player, force } : [],
    );
  });
}
