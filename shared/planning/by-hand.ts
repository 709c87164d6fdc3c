import type { Id } from '../base/schemas.ts';
import { forcesAt } from '../model/fixtures.ts';
import type { Fixture, Night } from '../model/nights.ts';
import { forceOf, type World } from '../model/state.ts';
import { Planner } from './pairing.ts';

/**
 * Puts force `to` in the seat of force `from`. If its player had another seat, `from` takes that one. The games that
 * change are kept from then on. A table holds on to its scenario, but not to stakes that were agreed by other players.
 */
export function swapped(world: World, night: Night, from: Id, to: Id): Night {
  const planner = new Planner(world, night);
  const { player } = forceOf(world, to);
  const fixtures = night.fixtures.map((fixture): Fixture => {
    const forces = forcesAt(world, fixture).map(({ id, player: own }) =>
      id === from ? to : own === player ? from : id,
    );
    if (forces.every((id) => fixture.forces.includes(id))) return { ...fixture, forces };
    const { table, scenario, listed, roll } = fixture;
    return {
      table,
      scenario,
      listed,
      roll,
      ...planner.propose(forcesAt(world, { forces }), 'Chosen by hand.'),
      kept: true,
    };
  });
  const present = night.present.map((one) => (one.player === player && one.force ? { player, force: to } : one));
  return { ...night, present, fixtures };
}

export function withFixture(night: Night, table: number, changes: Partial<Fixture>): Night {
  return { ...night, fixtures: night.fixtures.map((one) => (one.table === table ? { ...one, ...changes } : one)) };
}
