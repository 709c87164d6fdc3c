import { generateKeyBetween } from 'fractional-indexing';
import type { Id } from '../base/schemas.ts';
import { Causality, isForked } from './causality.ts';
import { withoutDoubles, type Double } from './doubles.ts';
import type { Entry } from './entry.ts';
import type { Origin } from './fold.ts';
import { byPlace, entriesInForce, type Journal } from './journal.ts';
import { closesPeriod } from './placing.ts';
import { withNarrowedEdits } from './section-edits.ts';

export interface Reconciled {
  /** The entries that count, in the order in which they fold. */
  entries: Entry[];
  doubles: Map<Id, Double>;
}

const HALVINGS = 8;

/** A place so little before this one that any text can be added to it, and nothing else lies between them. */
function justBefore(place: string): string {
  let key = generateKeyBetween(null, place);
  for (let halving = 0; halving < HALVINGS || place.startsWith(key); halving++) key = generateKeyBetween(key, place);
  return key;
}

/** Whatever was recorded without knowing that a period had been closed happened in that period. */
function beforeUnseenCloses({ entries, doubles }: Reconciled, causality: Causality): Entry[] {
  const closes = entries.filter(closesPeriod).map((close) => {
    const repeats = [...doubles.values()].filter(({ original }) => original?.slot === close.slot);
    const recordings = [close, ...repeats.map(({ entry }) => entry)];
    return { close, recordings: recordings.map((entry) => causality.firstRecorded(entry)) };
  });
  const placed = entries.map((entry) => {
    const { step } = causality.firstPlaced(entry);
    const battle = entry.content.request?.battle;
    const unseen = closes.find(({ close, recordings }, period) => {
      if (byPlace(close, entry) >= 0 || (battle && battle.period > period)) return false;
      // Where format 1 leaves it open, a battle still says which period it was in.
      return recordings.every((closing) => !(causality.knewOf(step, closing) ?? !battle));
    });
    return unseen ? { ...entry, place: `${justBefore(unseen.close.place)}${entry.place}V` } : entry;
  });
  return placed.sort(byPlace);
}

/**
 * Makes one campaign of what several laptops recorded. It is derived from the journal and writes nothing, so the
 * order in which copies were merged cannot matter.
 */
export function reconciled(origin: Origin, journal: Journal): Reconciled {
  const inForce = entriesInForce(journal);
  if (!isForked(journal)) return { entries: inForce, doubles: new Map() };
  const causality = new Causality(journal);
  const counted = withoutDoubles(inForce, causality);
  const ordered = beforeUnseenCloses(counted, causality);
  return { entries: withNarrowedEdits(origin.rules, ordered, causality), doubles: counted.doubles };
}
