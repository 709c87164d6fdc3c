import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import type { BattleRecord, Force } from './holders.ts';
import type { Merits } from './merits.ts';
import { worthHeld } from './places.ts';
import { RESULTS } from './results.ts';
import { forcesOf, hasWithdrawn, playerOf, playersOf, type World } from './state.ts';

export const GROUPINGS = ['force', 'player', 'team'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Standing extends BattleRecord {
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
  /** From results, places and bonuses. */
  points: number;
  /** Equal points and wins share a rank. */
  rank: number;
}

type Contender = Pick<Standing, 'id' | 'name' | 'detail' | 'withdrawn' | 'held' | 'bonus'> & { record: BattleRecord };

export function teamOf(world: World, force: Force): string {
  return force.team || playerOf(world, force.player).team;
}

const names = (forces: Force[]): string => forces.map(({ name }) => name).join(', ');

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
      return { id, name, detail: names(own), withdrawn, record, held: heldBy(world, own), bonus };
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
        detail: names(own),
        withdrawn: false,
        record: teamRecord(world, own),
        held: heldBy(world, own) + worthHeld(world.campaign, { team: name }),
        bonus: bonusesOf(world, own) + bonusesWhere(world, ({ to }) => 'team' in to && sameName(to.team, name)),
      };
    });
  },
};

function pointsFor(record: BattleRecord, scoring: BattleRecord): number {
  return sum(RESULTS, (result) => record[result] * scoring[result]);
}

/** A force's points in the standings. */
export const pointsOf = (world: World, force: Force): number =>
  pointsFor(force.record, world.campaign.scoring) + heldBy(world, [force]) + bonusesOf(world, [force]);

export function standingsOf(world: World, by: Grouping = 'force'): Standing[] {
  const rows = CONTENDERS[by](world).map(({ record, ...contender }) => ({
    ...contender,
    ...record,
    played: record.win + record.draw + record.loss,
    points: pointsFor(record, world.campaign.scoring) + contender.held + contender.bonus,
  }));
  const ahead = (a: (typeof rows)[number], b: (typeof rows)[number]): number => b.points - a.points || b.win - a.win;
  return rows.sort(ahead).map((row) => ({ ...row, rank: rows.findIndex((other) => ahead(other, row) === 0) + 1 }));
}

const SOURCES = [
  { key: 'held', label: 'Places' },
  { key: 'bonus', label: 'Bonus' },
] as const;

/** The columns that a table needs besides results, so that its points add up. Most campaigns have none. */
export const sourcesIn = (standings: Standing[]): (typeof SOURCES)[number][] =>
  SOURCES.filter(({ key }) => standings.some((standing) => standing[key] !== 0));
