import type { Id } from '../base/schemas.ts';
import { fixtureId, forcesAt } from '../model/fixtures.ts';
import type { Fixture, Night } from '../model/nights.ts';
import type { World } from '../model/state.ts';
import type { Proposal } from './pinned.ts';

const playersAt = (world: World, game: Pick<Fixture, 'forces'>): Id[] =>
  forcesAt(world, game).map(({ player }) => player);

/** The game that this one carries on: all its players come from that table, or had no seat. */
export function continued(world: World, night: Night, game: Pick<Fixture, 'forces'>): Fixture | undefined {
  const players = playersAt(world, game);
  const sources = night.fixtures.filter((old) => playersAt(world, old).some((player) => players.includes(player)));
  return sources.length === 1 ? sources[0] : undefined;
}

/** A game that carries on keeps its table, scenario and stakes. The others take the lowest free tables. */
export function atTables(world: World, night: Night, stay: Fixture[], proposals: Proposal[]): Fixture[] {
  const fixtures = [...stay];
  const isFree = (table: number): boolean => !fixtures.some((fixture) => fixture.table === table);
  const unplaced: Proposal[] = [];
  for (const game of proposals) {
    const old = continued(world, night, game);
    if (!old || !isFree(old.table)) {
      unplaced.push(game);
      continue;
    }
    const { table, scenario, listed, roll, stakes = game.stakes } = old;
    const isSame = fixtureId(night, old) === fixtureId(night, game);
    fixtures.push(
      isSame ? { ...old, ...game, forces: old.forces, stakes } : { table, scenario, listed, roll, ...game, stakes },
    );
  }
  let table = 1;
  for (const game of unplaced) {
    while (!isFree(table)) table++;
    fixtures.push({ table, ...game });
  }
  return fixtures.sort((a, b) => a.table - b.table);
}
