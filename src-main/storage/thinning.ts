import type { Backup, Occasion } from '../../shared/journal/copies.ts';

const DAY_MS = 86_400_000;
const KEPT = { recent: 10, days: 14 };

const monthOf = (date: Date): string => `${date.getFullYear()}-${date.getMonth()}`;
const dayOf = (date: Date): string => date.toDateString();

/** Of dates that come latest first, the latest in each stretch of time. */
function lastOfEach(dates: Date[], stretchOf: (date: Date) => string): Date[] {
  return dates.filter((date, index) => index === 0 || stretchOf(date) !== stretchOf(dates[index - 1] as Date));
}

/**
 * The backups to delete: all but the latest ten, the last of each of the latest fourteen days, and the last of each
 * month. Only days that have a backup count, so neither a summer's break nor a wrong clock empties the folder.
 */
export function surplus(dates: Date[]): Date[] {
  const sorted = dates.toSorted((a, b) => b.getTime() - a.getTime());
  const kept = new Set([
    ...sorted.slice(0, KEPT.recent),
    ...lastOfEach(sorted, dayOf).slice(0, KEPT.days),
    ...lastOfEach(sorted, monthOf),
  ]);
  return sorted.filter((date) => !kept.has(date));
}

export const isSafeguard = (occasion: Occasion): boolean => occasion.startsWith('before');

/** The earlier backups to delete, now that one has been made on this occasion. */
export function thinned<Kept extends Pick<Backup, 'at' | 'occasion'>>(
  earlier: Kept[],
  occasion: Occasion,
  now: Date,
): Kept[] {
  const peers = earlier.filter((backup) => {
    const age = now.getTime() - Date.parse(backup.at);
    // One from a clock that ran ahead would always count among the latest, and push out the real ones.
    if (age < 0 || backup.occasion === 'before upgrade' || (backup.occasion === 'daily' && age < DAY_MS)) return false;
    // Safeguards are thinned among themselves, so that an evening's play never pushes one out.
    return isSafeguard(backup.occasion) === isSafeguard(occasion);
  });
  const byDate = new Map(peers.map((backup) => [new Date(backup.at), backup]));
  return surplus([now, ...byDate.keys()]).flatMap((date) => byDate.get(date) ?? []);
}
