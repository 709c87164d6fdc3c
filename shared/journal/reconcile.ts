import { generateKeyBetween } from 'fractional-indexing';
import { Causality, isForked } from './causality.ts';
import { countedOnce, type Counted } from './doubles.ts';
import type { Entry } from './entry.ts';
import type { Origin } from './fold.ts';
import { byPlace, entriesInForce, type Journal } from './journal.ts';
import { Matching } from './matching.ts';
import { closesPeriod } from './placing.ts';
import { withCombinedEdits } from './rule-merging.ts';
import { withNarrowedEdits } from './section-edits.ts';

/** Its `entries` are those that count, in the order in which they fold. */
export interface Reconciled extends Counted {
  /** Only a campaign that has been merged has one. */
  matching?: Matching;
}

const HALVINGS = 8;

/** A place so little before this one that any text can be added to it, and nothing else lies between them. */
function justBefore(place: string): string {
  let key = generateKeyBetween(null, place);
  for (let halving = 0; halving < HALVINGS || place.startsWith(key); halving++) key = generateKeyBetween(key, place);
  return key;
}

/** Whatever was recorded without knowing that a period had been closed happened in that period. */
function beforeUnseenCloses(entries: Entry[], { causality, events }: Matching): Entry[] {
  const closes: { place: string; recordings: Entry[] }[] = [];
  const placed = entries.toSorted(byPlace).map((entry) => {
    const { step } = causality.firstPlaced(entry);
    const battle = entry.content.request?.battle;
    // Whoever knew of one close knew of those before it. Where format 1 leaves it open, a battle says its period.
    const lastSeen = closes.findLastIndex(
      ({ recordings }, period) =>
        (battle && battle.period > period) || recordings.some((close) => causality.knewOf(step, close) ?? !battle),
    );
    const unseen = closes[lastSeen + 1];
    if (closesPeriod(entry)) {
      const lines = events.get(`${entry.slot}/`)?.lines ?? [];
      closes.push({
        place: entry.place,
        recordings: lines.map(({ slot }) => causality.firstRecorded(causality.standing(slot))),
      });
    }
    return unseen ? { ...entry, place: `${justBefore(unseen.place)}${entry.place}V` } : entry;
  });
  return placed.sort(byPlace);
}

/**
 * Makes one campaign of what several laptops recorded. It is derived from the journal and writes nothing, so the
 * order in which copies were merged cannot matter.
 */
export function reconciled(origin: Origin, journal: Journal): Reconciled {
  const inForce = entriesInForce(journal);
  if (!isForked(journal)) return { entries: inForce, doubles: new Map(), trimmed: new Set() };
  const matching = new Matching(origin.rules, inForce, new Causality(journal));
  const counted = countedOnce(matching);
  const ordered = beforeUnseenCloses(counted.entries, matching);
  const entries = withCombinedEdits(origin.rules, withNarrowedEdits(origin.rules, ordered, matching.causality));
  return { ...counted, entries, matching };
}
