import { Causality } from './causality.ts';
import type { Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** A revision that only notes a reviewer's word. One that replaces several has chosen between them too. */
const letsStand = ({ cause, content, replaces }: Entry): boolean =>
  cause === 'review' && content.accepted !== undefined && replaces.length === 1;

/**
 * Whether a reviewer has let an entry stand, and nothing before it has changed since. Their word then holds, even if a
 * later release replays the entry in another way.
 */
export function standsAsReviewed(journal: Journal, entry: Entry): boolean {
  if (!letsStand(entry)) return false;
  const causality = new Causality(journal);
  const earlier = new Set(journal.filter(({ place }) => place <= entry.place).map(({ slot }) => slot));
  return journal.every(
    (other) =>
      letsStand(other) ||
      causality.hadSeen(entry.step, other.step) ||
      (causality.hadSeen(other.step, entry.step) && !earlier.has(other.slot)),
  );
}
