import { mean, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { nameList, sameName } from '../base/words.ts';
import { scoringByes, type Bye } from './byes.ts';
import type { BattleRecord, Force } from './holders.ts';
import { leagueOf } from './league.ts';
import type { Merits } from './merits.ts';
import { worthHeld } from './places.ts';
import { RESULTS } from './results.ts';
import { forcesOf, hasWithdrawn, playerOf, playersOf, type World } from './state.ts';
import { ranked, type Outing, type Ranked, type Rival } from './tie-breaks.ts';

export const GROUPINGS = ['force', 'player', 'team'] as const;
export type Grouping = (typeof GROUPINGS)[number];

interface Row extends BattleRecord, Rival {
  /** A force's or player's id, or a team's name. */
  id: Id;
  name: string;
  /** A force's player, or a player's or team's forces. */
  detail: string;
  withdrawn: boolean;
  played: number;
  /** The worth of the places that are held now. */
  held: number;
  bonus: number;
  /** The points from byes. */
  byes: number;
  /** From every result, bye, place and bonus. */
  total: number;
  /** What it is ranked by, in the club's way of counting. */
  points: number;
}

export type Standing = Ranked<Row>;

interface Contender extends Pick<Row, 'id' | 'name' | 'detail' | 'withdrawn' | 'held' | 'bonus'> {
  record: BattleRecord;
  /** A team's forces. It counts its best so many games for each. */
  forces?: Id[];
}

export function teamOf(world: World, force: Force): string {
  return force.team || playerOf(world, force.player).team;
}

const heldBy = ({ campaign }: World, forces: Force[]): number =>
  sum(forces, ({ id }) => worthHeld(campaign, { force: id }));

const bonusesWhere = ({ campaign }: World, counts: (bonus: Merits['bonuses'][number]) => boolean): number =>
  sum(campaign.bonuses.filter(counts), ({ points }) => points);

const bonusesOf = (world: World, forces: Force[]): number =>
  bonusesWhere(world, ({ to }) => 'force' in to && forces.some(({ id }) => id === to.force));

/** A result that team-mates shared in one battle is the team's once. */
function teamRecord({ campaign }: World, team: Force[]): BattleRecord {
  const total = { win: 0, draw: 0, loss: 0 };
  for (const { record } of team) for (const result of RESULTS) total[result] += record[result];
  for (const { result, forces } of campaign.sharedResults) {
    const mates = team.filter(({ id }) => forces.includes(id));
    if (mates.length > 1) total[result] -= mates.length - 1;
  }
  return total;
}

const CONTENDERS: Record<Grouping, (world: World) => Contender[]> = {
  force: (world) =>
    forcesOf(world).map((force) => {
      const { id, name, record, player } = force;
      return {
        id,
        name,
        detail: playerOf(world, player).name,
        withdrawn: hasWithdrawn(world, force),
        record,
        held: heldBy(world, [force]),
        bonus: bonusesOf(world, [force]),
      };
    }),
  // A player keeps the results that they played for, even when the force changes hands.
  player(world) {
    const forces = forcesOf(world);
    return playersOf(world).map(({ id, name, withdrawn, record }) => {
      const own = forces.filter(({ player }) => player === id);
      const bonus = bonusesWhere(world, ({ player }) => player === id);
      return { id, name, detail: nameList(own), withdrawn, record, held: heldBy(world, own), bonus };
    });
  },
  team(world) {
    const forces = forcesOf(world);
    const typed = forces.map((force) => teamOf(world, force)).filter(Boolean);
    const teams = typed.filter((name, at) => typed.findIndex((other) => sameName(other, name)) === at);
    return teams.map((name) => {
      const own = forces.filter((force) => sameName(teamOf(world, force), name));
      return {
        id: name,
        name,
        detail: nameList(own),
        withdrawn: false,
        forces: own.map(({ id }) => id),
        record: teamRecord(world, own),
        held: heldBy(world, own) + worthHeld(world.campaign, { team: name }),
        bonus: bonusesOf(world, own) + bonusesWhere(world, ({ to }) => 'team' in to && sameName(to.team, name)),
      };
    });
  },
};

/** The row that a side's result or a bye belongs to. */
type RowOf = (who: Bye) => Id | undefined;

function outingsBy({ campaign }: World, rowOf: RowOf): Map<Id | undefined, Outing[]> {
  const outings = new Map<Id | undefined, Outing[]>();
  for (const meeting of campaign.meetings.filter(({ friendly }) => !friendly)) {
    // Two forces of one row that shared a result have it once.
    const sides = meeting.sides
      .flatMap((side) => [rowOf(side)].flatMap((id) => (id ? { ...side, id } : [])))
      .filter((side, at, all) => all.findIndex(({ id, result }) => id === side.id && result === side.result) === at);
    for (const { id, result, score } of sides) {
      const opponents = sides.filter((other) => other.id !== id && (other.result !== result || result === 'draw'));
      if (!outings.has(id)) outings.set(id, []);
      outings.get(id)?.push({ result, opponents, margin: score ? score.own - score.against : 0 });
    }
  }
  return outings;
}

function rowFor(
  { campaign }: World,
  { record, forces, ...contender }: Contender,
  byes: number,
  outings: Outing[],
): Row {
  const { counts, bye } = leagueOf(campaign);
  const results = RESULTS.flatMap((result) => Array<number>(record[result]).fill(campaign.scoring[result]));
  const games = [...results, ...Array<number>(byes).fill(bye)].sort((a, b) => b - a);
  const extra = contender.held + contender.bonus;
  const total = sum(games) + extra;

  function points(): number {
    if (counts === 'total') return total;
    if (counts === 'average') return Math.round((100 * total) / (games.length || 1)) / 100;
    return sum(games.slice(0, counts.best * (forces?.length ?? 1))) + extra;
  }

  return {
    ...contender,
    ...record,
    outings,
    played: results.length,
    games: games.length,
    byes: byes * bye,
    difference: sum(outings, ({ margin }) => margin),
    strength: mean(results) ?? 0,
    total,
    points: points(),
  };
}

export function standingsOf(world: World, by: Grouping = 'force'): Standing[] {
  const { bye, tieBreaks } = leagueOf(world.campaign);
  const contenders = CONTENDERS[by](world);
  const teams = new Map(contenders.flatMap(({ id, forces = [] }) => forces.map((force) => [force, id] as const)));
  const rowOf: RowOf = (who) => (by === 'team' ? teams.get(who.force) : who[by]);
  const outings = outingsBy(world, rowOf);
  const byes = bye === 0 ? [] : scoringByes(world).map(rowOf);
  const rows = contenders.map((one) =>
    rowFor(world, one, byes.filter((id) => id === one.id).length, outings.get(one.id) ?? []),
  );
  // A table is left in its order until the organiser has chosen how it is ranked.
  const isLast = ({ withdrawn }: Row): boolean => withdrawn && world.campaign.league !== undefined;
  return ranked([rows.filter((row) => !isLast(row)), rows.filter(isLast)], tieBreaks);
}
