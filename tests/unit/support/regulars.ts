import { Chance } from '../../../scripts/play/chance.ts';
import { newForce, newPlayer } from '../../../shared/model/holders.ts';
import { emptyState } from '../../../shared/model/state.ts';

const RULES = {
  format: 3,
  id: 'rated',
  name: 'Rated',
  period: 'Round',
  stats: [],
  roles: [{ id: 'fighter', label: 'Fighter' }],
  fields: [{ id: 'rating', label: 'Rating', on: 'force', type: 'number' }],
  fates: [],
  tables: [],
  procedures: [],
  chart: 'rating',
};

/** A club with a seeded past, as plain facts and as a campaign. Player `p3` has force `f3`. */
export function regulars(seed: number, count: number, { battles = 3 * count, teams = seed % 2 === 0 } = {}) {
  const chance = new Chance(seed);
  const players = Array.from({ length: count }, (_, number) => ({
    id: `p${number}`,
    force: `f${number}`,
    team: teams ? chance.pick(['Heroes', 'Villains']) : '',
    rating: chance.between(80, 300),
    byes: chance.between(0, 2),
    /** In the order that they were met. */
    opponents: [] as string[],
  }));
  const world = emptyState('Regulars', RULES as never);
  for (const { id, force, team, rating, byes } of players) {
    world.holders.set(id, newPlayer(id, id)).set(force, { ...newForce(force, force, id), team, fields: { rating } });
    const nightsOut = Array.from({ length: byes }, (_, round) => ({
      date: '2026-01-01',
      round: world.campaign.nights.length + round + 1,
      odd: 'bye' as const,
      present: [{ player: id }],
      fixtures: [],
    }));
    const { campaign } = world;
    world.campaign = {
      ...campaign,
      players: [...campaign.players, id],
      forces: [...campaign.forces, force],
      nights: [...campaign.nights, ...nightsOut],
    };
  }
  const meetings = Array.from({ length: battles }, () => {
    const a = chance.pick(players);
    const b = chance.pick(players.filter((other) => other !== a));
    a.opponents.push(b.id);
    b.opponents.push(a.id);
    return {
      order: '2026-01-01',
      sides: [a, b].map(({ id, force }) => ({ force, player: id, result: 'draw' as const })),
    };
  });
  world.campaign = { ...world.campaign, meetings };
  return { world, players };
}
