import { sum } from 'd3-array';
import { fingerprint } from '../base/hash.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { forcesAt, gamesOf, type Unfinished } from '../model/fixtures.ts';
import type { Force, Player } from '../model/holders.ts';
import { isAmong, MAX_PLAYERS, type Attendee, type Fixture, type Night } from '../model/nights.ts';
import { forceOf, forcesInPlay, forcesOf, hasWithdrawn, playersOf, type World } from '../model/state.ts';
import { GameCosts, pairsIn } from './game-costs.ts';
import { cheapestSeating, type Costs } from './seating.ts';
import { missionAmong, missionsOf, pinnedPairs, type Mission, type Proposal } from './pinned.ts';
import { atTables } from './tables.ts';

/** Breaking up a game that is already announced costs as much as a meeting three games ago. */
const UPHEAVAL = 900;
/** Among those whose turn it is to sit out: for each game fewer than the busiest has played, and for a waiting hunt. */
const EACH_GAME_BEHIND = 100;
const GAMES_COUNTED = 20;
const HUNT_MISSED = 1e5;

/** A player to be paired, with the forces that they could bring. */
interface Entrant {
  player: Id;
  forces: Force[];
}

export const forcesOfPlayer = (world: World, player: Id): Force[] =>
  forcesOf(world).filter((force) => force.player === player && !hasWithdrawn(world, force));

/** Everyone who could be given a game. */
export function eligiblePlayers(world: World): Player[] {
  const playing = new Set(forcesInPlay(world).map(({ player }) => player));
  return playersOf(world).filter(({ id }) => playing.has(id));
}

function forcesBrought(world: World, { player, force }: Attendee): Force[] {
  const own = forcesOfPlayer(world, player);
  return own.some(({ id }) => id === force) ? own.filter(({ id }) => id === force) : own;
}

/** Works out one night's games. The same campaign and date always give the same ones, on any laptop. */
export class Planner {
  private readonly costs: GameCosts;
  private readonly missions: Mission[];
  private readonly entrants: Entrant[];

  constructor(
    private readonly world: World,
    private readonly night: Night,
    today?: string,
  ) {
    if (night.present.length > MAX_PLAYERS) refuse(`A night can have ${MAX_PLAYERS} players at most.`);
    this.costs = new GameCosts(world, night, today);
    // The order settles ties, so it changes from night to night and favours nobody.
    const lot = ({ player }: Entrant): number => fingerprint([player, night.date, night.round]);
    this.entrants = night.present
      .map((attendee) => ({ player: attendee.player, forces: forcesBrought(world, attendee) }))
      .filter(({ forces }) => forces.length > 0)
      .sort((a, b) => lot(a) - lot(b));
    this.missions = missionsOf(world, forcesOfAll(this.entrants));
  }

  /** A game between these forces, with its reason, and the challenge or mission that it answers. */
  propose(forces: Force[], lead = ''): Proposal {
    const ids = forces.map(({ id }) => id);
    const challenge = this.world.campaign.challenges.find((one) => isAmong(one, ids));
    const waiting = missionAmong(this.missions, ids);
    const why = [
      lead,
      challenge && `${forceOf(this.world, challenge.from).name} issued a challenge.`,
      waiting && `${waiting.name}.`,
      this.costs.why(forces),
    ];
    return {
      forces: ids,
      why: why.filter(Boolean).join(' '),
      ...(waiting && { mission: waiting.mission, missionName: waiting.name }),
      ...(challenge?.stakes && { stakes: challenge.stakes }),
    };
  }

  private cost(a: Force, b: Force): number {
    const { fixtures } = this.night;
    const isAnnounced = fixtures.some(({ forces }) => forces.includes(a.id) && forces.includes(b.id));
    return this.costs.cost(a, b) + (fixtures.length > 0 && !isAnnounced ? UPHEAVAL : 0);
  }

  /** The forces, one of each player's, that make the best game. */
  private bestGame(entrants: Entrant[]): { forces: Force[]; cost: number } {
    const lineUps = entrants.reduce<Force[][]>(
      (begun, { forces }) => begun.flatMap((others) => forces.map((force) => [...others, force])),
      [[]],
    );
    return lineUps
      .map((forces) => ({ forces, cost: sum(pairsIn(forces), ([a, b]) => this.cost(a, b)) }))
      .reduce((best, game) => (game.cost < best.cost ? game : best));
  }

  /** Only those can sit out who played last time, and of them only those who have sat out least for their nights. */
  private byeCosts(entrants: Entrant[]): Costs['byes'] {
    const { past } = this.costs;
    const turnOf = (player: Id): number => past.shareAfterBye(player) + Number(past.satOutLast(player));
    const first = Math.min(...entrants.map(({ player }) => turnOf(player)));
    const busiest = Math.max(...entrants.map(({ player }) => past.gamesOf(player)));
    return entrants.map(({ player, forces }) => {
      if (turnOf(player) > first) return undefined;
      const hunts = forces.some(({ id }) => missionAmong(this.missions, [id]));
      return EACH_GAME_BEHIND * Math.min(busiest - past.gamesOf(player), GAMES_COUNTED) + (hunts ? HUNT_MISSED : 0);
    });
  }

  private repeatsABye(entrants: Entrant[]): boolean {
    const needsBye = entrants.length % 2 === 1 && (this.night.odd === 'bye' || entrants.length === 1);
    return needsBye && entrants.every(({ player }) => this.costs.past.satOutLast(player));
  }

  private matched(entrants: Entrant[]): Force[][] {
    const below = entrants.map((a, row) => entrants.slice(0, row).map((b) => this.bestGame([a, b]).cost));
    const pairs = below.map((_, a) => below.map((_, b) => below[Math.max(a, b)]?.[Math.min(a, b)] ?? 0));
    const { tables } = cheapestSeating({ pairs, byes: this.byeCosts(entrants) }, this.night.odd === 'three');
    return tables.map((seats) => this.bestGame(seats.flatMap((seat) => entrants[seat] ?? [])).forces);
  }

  /** Games for everyone who is not in one of those that `stay`: challenges and rescues first. */
  gamesBeside(stay: Fixture[]): Proposal[] {
    const without = (seated: Force[], entrants: Entrant[]): Entrant[] =>
      entrants.filter(({ player }) => !seated.some((force) => force.player === player));
    const seated = stay.flatMap((fixture) => forcesAt(this.world, fixture));
    const free = without(seated, this.entrants);
    const pinned = pinnedPairs(this.world, forcesOfAll(free), this.missions);
    // An agreed game can wait for another night, rather than have someone sit out twice running.
    while (pinned.length > 0 && this.repeatsABye(without(pinned.flat(), free))) pinned.pop();
    return [...pinned, ...this.matched(without(pinned.flat(), free))].map((forces) => this.propose(forces));
  }

  /** Whether each of a fixture's players is here, with that force. */
  canPlay({ forces }: Fixture): boolean {
    const here = forcesOfAll(this.entrants);
    return forces.every((id) => here.some((force) => force.id === id));
  }
}

const forcesOfAll = (entrants: Entrant[]): Force[] => entrants.flatMap(({ forces }) => forces);

/** The night with games for those present. Any that is begun or played stays, and so does a kept one whose players are here. */
export function paired(world: World, night: Night, drafts: Unfinished[] = [], today?: string): Night {
  const planner = new Planner(world, night, today);
  const games = gamesOf(world, night, drafts);
  const stay = night.fixtures.filter(
    (fixture, index) => games[index]?.state !== 'waiting' || (fixture.kept && planner.canPlay(fixture)),
  );
  const present = night.present.filter((attendee) => forcesBrought(world, attendee).length > 0);
  return { ...night, present, fixtures: atTables(world, night, stay, planner.gamesBeside(stay)) };
}

/** The next round on a day, with everyone present and no games yet. An odd number is handled as it was last time. */
export function blankNight(world: World, date: string): Night {
  const { nights } = world.campaign;
  const earlier = nights.findLast((night) => night.date === date);
  return {
    date,
    round: (earlier?.round ?? 0) + 1,
    odd: nights.at(-1)?.odd ?? 'bye',
    scenarios: nights.at(-1)?.scenarios,
    present: earlier?.present ?? eligiblePlayers(world).map(({ id }) => ({ player: id })),
    fixtures: [],
  };
}
