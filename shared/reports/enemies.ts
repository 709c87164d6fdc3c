import { folded } from '../base/words.ts';
import type { Party } from '../model/holders.ts';
import type { Milestone } from './timeline.ts';

/** A character's record against one opponent. */
export interface Enemy extends Party {
  battles: number;
  won: number;
  falls: number;
  kills: number;
}

/** Those who felled the character most come first, and then those fought most. */
export function enemiesIn(career: Milestone[]): Enemy[] {
  const enemies = new Map<string, Enemy>();
  for (const { battle, opponents, fell, kills } of career) {
    for (const party of battle && battle !== 'missed' ? opponents : []) {
      const key = party.force ?? folded(party.name);
      const enemy = enemies.get(key) ?? { ...party, battles: 0, won: 0, falls: 0, kills: 0 };
      enemy.battles++;
      enemy.won += Number(battle === 'win');
      // With several opponents, the record does not say who felled whom.
      if (opponents.length === 1) {
        enemy.falls += Number(fell);
        enemy.kills += kills;
      }
      enemies.set(key, enemy);
    }
  }
  return [...enemies.values()].sort((a, b) => b.falls - a.falls || b.battles - a.battles);
}
