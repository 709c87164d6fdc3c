import type { Id } from '../base/schemas.ts';
import { fixtureId, forcesAt } from '../model/fixtures.ts';
import type { Fixture, Night } from '../model/nights.ts';
import { forceOf, type World } from '../model/state.ts';
import { Planner } from './pairing.ts';
import { continued } from './tables.ts';

/** Puts force `to` in the seat of force `from`. If its player had another seat, `from` takes that one. */
function swapped(world: World, fixtures: Fixture[], from: Id, to: Id): Fixture[] {
  const { player } = forceOf(world, to);
  return fixtures.map((fixture) => ({
    ...fixture,
    forces: forcesAt(world, fixture).map((force) =>
      force.id === from ? to : force.player === player ? from : force.id,
    ),
  }));
}

/**
 * Seats these forces at a table, and moves those whom they replace to where they were. The games that change are kept
 * from then on. A table holds on to its scenario, and to its stakes unless someone comes from another table.
 */
export function reseated(world: World, night: Night, table: number, forces: Id[], today?: string): Night {
  const moved = forces.reduce((fixtures, to, seat) => {
    const from = fixtures.find((fixture) => fixture.table === table)?.forces[seat];
    return from ? swapped(world, fixtures, from, to) : fixtures;
  }, night.fixtures);
  const brought = forcesAt(world, { forces });
  const present = night.present.map((one) => {
    const force = one.force && brought.find(({ player }) => player === one.player);
    return force ? { ...one, force: force.id } : one;
  });
  const planner = new Planner(world, { ...night, present }, today);
  const fixtures = moved.map((fixture): Fixture => {
    const same = night.fixtures.find((old) => fixtureId(night, old) === fixtureId(night, fixture));
    if (same) return { ...same, table: fixture.table, forces: fixture.forces };
    const { table, scenario, listed, roll } = fixture;
    const game = planner.propose(forcesAt(world, fixture), 'Chosen by hand.');
    const stakes = continued(world, night, fixture)?.stakes ?? game.stakes;
    return { table, scenario, listed, roll, ...game, stakes, kept: true };
  });
  return { ...night, present, fixtures };
}

export function withFixture(night: Night, table: number, changes: Partial<Fixture>): Night {
  return { ...night, fixtures: night.fixtures.map((one) => (one.table === table ? { ...one, ...changes } : one)) };
}
