import { group } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';
import { isEmpty } from './journal.ts';
import { keyOf, wholeLikeness } from './lines.ts';
import type { Matching } from './matching.ts';

/**
 * Two organisers who see one battle twice may each strike out a different recording, and each think that one is left.
 * This gives one slot of each such battle.
 */
export function struckTwice(matching?: Matching): Set<Id> {
  if (!matching) return new Set();
  const { causality, aliases } = matching;
  const struck = [...causality.slots.values()].flatMap((revisions) => {
    const strike = revisions.at(-1) as Entry;
    const recording = strike.cause === 'strike' && revisions.findLast((old) => !isEmpty(old));
    return recording && recording.content.request?.battle ? { strike, recording } : [];
  });
  const alike = group(struck, ({ recording }) => keyOf(wholeLikeness(recording), aliases.ids));
  const leftTheOther = (own: (typeof struck)[number], other: (typeof struck)[number]): boolean =>
    Boolean(causality.hadSeen(own.strike.step, other.recording.step)) &&
    !causality.hadSeen(own.strike.step, other.strike.step);
  const lost = [...alike.values()].flatMap((all) =>
    all.filter((one, index) =>
      all
        .slice(0, index)
        .some(
          (other) =>
            causality.recordedApart(one.recording, other.recording) &&
            leftTheOther(one, other) &&
            leftTheOther(other, one),
        ),
    ),
  );
  return new Set(lost.map(({ strike }) => strike.slot).filter((slot) => !matching.countsFor(slot)));
}
