import type { Id } from '../base/schemas.ts';
import { byesOf, forcesAt, gamesOf } from '../model/fixtures.ts';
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
  private readonly byes = new Map<Id, number>();

  constructor(world: World, before: NightTime) {
    const { meetings, nights } = world.campaign;
    for (const { sides } of meetings) this.add(sides);
    for (const night of nights.filter((night) => byTime(night, before) < 0)) {
      for (const { id } of byesOf(world, night)) this.byes.set(id, this.byesOf(id) + 1);
      // The next round can be planned while the last is still on the tables.
      const sameDay = night.date === before.date ? gamesOf(world, night) : [];
      for (const game of sameDay) if (!game.meeting) this.add(forcesAt(world, game));
    }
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

  byesOf(player: Id): number {
    return this.byes.get(player) ?? 0;
  }

  between(a: Id, b: Id): Acquaintance | undefined {
    const numbers = (player: Id, other: Id): number[] => this.met.get(player)?.get(other) ?? [];
    const ago = (player: Id, other: Id): number => this.gamesOf(player) - (numbers(player, other).at(-1) ?? 0) + 1;
    const times = numbers(a, b).length;
    return times > 0 ? { times, gamesAgo: Math.min(ago(a, b), ago(b, a)) } : undefined;
  }
}
