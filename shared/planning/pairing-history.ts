import type { Id } from '../base/schemas.ts';
import { byesOf, currentNight, forcesAt, gamesOf } from '../model/fixtures.ts';
import { byTime, type NightTime } from '../model/nights.ts';
import type { World } from '../model/state.ts';

/** How two players have met. */
export interface Acquaintance {
  times: number;
  /** 1 if it was the last game of either, 2 if the last but one, and so on. */
  gamesAgo: number;
}

/** What pairing remembers of each player, whichever of their forces they brought. */
export class PairingHistory {
  private readonly games = new Map<Id, number>();
  /** For each player and each opponent, the numbers of the player's own games in which they met. */
  private readonly met = new Map<Id, Map<Id, number[]>>();
  /** For each round that a player came to, whether they sat it out. */
  private readonly rounds = new Map<Id, boolean[]>();

  constructor(world: World, before: NightTime, today: string) {
    const { meetings, nights } = world.campaign;
    const tonight = currentNight(world, today)?.date ?? today;
    for (const { sides } of meetings) this.add(sides);
    for (const night of nights.filter((night) => byTime(night, before) < 0)) {
      const idle = byesOf(world, night).map(({ id }) => id);
      for (const { player } of night.present)
        this.rounds.set(player, [...this.roundsOf(player), idle.includes(player)]);
      // The next round, or next week, can be planned while these games are still on the tables.
      const pending = night.date === before.date || night.date >= tonight ? gamesOf(world, night) : [];
      for (const game of pending) if (!game.meeting) this.add(forcesAt(world, game));
    }
  }

  private roundsOf(player: Id): boolean[] {
    return this.rounds.get(player) ?? [];
  }

  private add(sides: { player: Id }[]): void {
    const players = new Set(sides.map(({ player }) => player));
    for (const player of players) {
      const number = this.gamesOf(player) + 1;
      const met = this.met.get(player) ?? new Map<Id, number[]>();
      for (const other of players) if (other !== player) met.set(other, [...(met.get(other) ?? []), number]);
      this.games.set(player, number);
      this.met.set(player, met);
    }
  }

  gamesOf(player: Id): number {
    return this.games.get(player) ?? 0;
  }

  satOutLast(player: Id): boolean {
    return this.roundsOf(player).at(-1) ?? false;
  }

  /** The share of their rounds that a player would have sat out after one more bye. For a newcomer, that is all of them. */
  shareAfterBye(player: Id): number {
    const rounds = this.roundsOf(player);
    return (rounds.filter(Boolean).length + 1) / (rounds.length + 1);
  }

  between(a: Id, b: Id): Acquaintance | undefined {
    const numbers = (player: Id, other: Id): number[] => this.met.get(player)?.get(other) ?? [];
    const ago = (player: Id, other: Id): number => this.gamesOf(player) - (numbers(player, other).at(-1) ?? 0) + 1;
    const times = numbers(a, b).length;
    return times > 0 ? { times, gamesAgo: Math.min(ago(a, b), ago(b, a)) } : undefined;
  }
}
