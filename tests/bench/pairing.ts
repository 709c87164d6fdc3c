import { blankNight, paired } from '../../shared/planning/pairing.ts';
import { regulars } from '../unit/support/regulars.ts';

export const MAX_PAIRING_MS = 100;

/** The slowest of several clubs, with and without teams, each after 1,000 battles. The first is timed cold. */
export function timePairing(seed: number, players: number, odd: 'bye' | 'three') {
  const times = Array.from({ length: 6 }, (_, club) => {
    const { world } = regulars(seed + club, players, { battles: 1000 });
    const from = performance.now();
    paired(world, { ...blankNight(world, '2026-06-01'), odd });
    return performance.now() - from;
  });
  return Math.max(...times);
}
