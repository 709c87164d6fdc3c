import type { Id } from '../base/schemas.ts';
import { capitalised, counted, sameName, series } from '../base/words.ts';
import type { Force } from '../model/holders.ts';
import type { NightTime } from '../model/nights.ts';
import { standingsOf, teamOf } from '../model/standings.ts';
import { forcesInPlay, playerOf, type World } from '../model/state.ts';
import { ratingField } from '../model/attributes.ts';
import { MeetingPlaces } from './meeting-place.ts';
import { PairingHistory } from './pairing-history.ts';
import { ratingsOf } from './ratings.ts';

// Each of the first three outweighs any number of what follows it, at a full club.
const TEAM_MATES = 1e13;
const APART = 1e10;
const BACK_TO_BACK = 1e7;
/** For a meeting two games ago, and three. A gap of half the best rating costs as much as the first. */
const RECENT = [2500, 900];
const EACH_MEETING = 100;
const MEETINGS_COUNTED = 10;
/** Points vary far more than ratings do, so their gap counts for less. */
const GAP_SCALES = { rating: 100, points: 40 };

export function pairsIn<Thing>(things: Thing[]): [Thing, Thing][] {
  return things.flatMap((a, index) => things.slice(index + 1).map((b): [Thing, Thing] => [a, b]));
}

/** Weighs the games that could be played on one night, and says what is good or bad about each. */
export class GameCosts {
  readonly past: PairingHistory;
  private readonly places: MeetingPlaces;
  private readonly label?: string;
  /** Each force's rating or, in a game without one, its points in the standings. */
  private readonly strengths: Map<Id, number>;
  private readonly strongest: number;

  constructor(
    private readonly world: World,
    when: NightTime,
    today = when.date,
  ) {
    this.past = new PairingHistory(world, when, today);
    this.places = new MeetingPlaces(world);
    this.label = ratingField(world.campaign.rules)?.label.toLowerCase();
    this.strengths =
      ratingsOf(world, forcesInPlay(world)) ?? new Map(standingsOf(world).map(({ id, points }) => [id, points]));
    this.strongest = Math.max(1, ...[...this.strengths.values()].map(Math.abs));
  }

  private gap(a: Force, b: Force): number {
    return Math.abs((this.strengths.get(a.id) ?? 0) - (this.strengths.get(b.id) ?? 0));
  }

  private sharedTeam(a: Force, b: Force): string | undefined {
    const team = teamOf(this.world, a);
    return team && sameName(team, teamOf(this.world, b)) ? team : undefined;
  }

  private rematchCost(a: Force, b: Force): number {
    const met = this.past.between(a.player, b.player);
    if (!met) return 0;
    const recency = met.gamesAgo === 1 ? BACK_TO_BACK : (RECENT[met.gamesAgo - 2] ?? 0);
    return recency + EACH_MEETING * Math.min(met.times, MEETINGS_COUNTED);
  }

  /** The gap is squared, so that two small gaps beat one large. */
  cost(a: Force, b: Force): number {
    const gap = (GAP_SCALES[this.label ? 'rating' : 'points'] * this.gap(a, b)) / this.strongest;
    const misfit = (this.sharedTeam(a, b) ? TEAM_MATES : 0) + (this.places.areApart([a, b]) ? APART : 0);
    return misfit + this.rematchCost(a, b) + Math.round(gap ** 2);
  }

  private teamsText(forces: Force[]): string | undefined {
    const shared = pairsIn(forces).flatMap(([a, b]) => this.sharedTeam(a, b) ?? []);
    if (shared[0]) return forces.length > 2 ? `team-mates from ${shared[0]} meet` : `both are in ${shared[0]}`;
    const teams = forces.map((force) => teamOf(this.world, force));
    return teams.every(Boolean) ? teams.join(' against ') : undefined;
  }

  private meetingsText(forces: Force[]): string {
    const [latest] = pairsIn(forces)
      .flatMap((pair) => {
        const met = this.past.between(pair[0].player, pair[1].player);
        return met ? { pair, ago: met.gamesAgo } : [];
      })
      .sort((a, b) => a.ago - b.ago);
    if (!latest) return 'a first meeting';
    const who = forces.length > 2 ? series(latest.pair.map(({ player }) => playerOf(this.world, player).name)) : 'they';
    return latest.ago === 1 ? `${who} met last time` : `${who} last met ${latest.ago} games ago`;
  }

  private gapText(forces: Force[]): string {
    const gap = Math.max(...pairsIn(forces).map(([a, b]) => this.gap(a, b)));
    if (gap === 0) return `level on ${this.label ?? 'points'}`;
    return this.label ? `${gap} apart in ${this.label}` : `${counted(gap, 'point')} apart`;
  }

  /** "Heroes against Villains; a first meeting; 12 apart in rating." */
  why(forces: Force[]): string {
    const facts = [this.teamsText(forces), this.meetingsText(forces), this.gapText(forces)];
    return `${capitalised(facts.filter(Boolean).join('; '))}.`;
  }
}
