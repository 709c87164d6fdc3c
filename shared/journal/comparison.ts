import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import type { Comparison, OwnSteps } from './copies.ts';
import type { Double } from './doubles.ts';
import { advanced, type History } from './history.ts';
import { isEmpty, merged, sayTheSame, winners, type Journal } from './journal.ts';
import { mergedCopies, onlyIn } from './merge.ts';
import { reviewOf, reviewSentence, type ReviewItem } from './review.ts';
import { stepTitle } from './undo.ts';

const STEPS_SHOWN = 8;

export function ownSteps(entries: Journal): OwnSteps {
  const steps = [...new Map(entries.map((entry) => [entry.step.id, entry])).values()];
  const latest = steps.slice(-STEPS_SHOWN).map((entry) => ({ title: stepTitle(entry), at: entry.step.at }));
  return { count: steps.length, latest: latest.reverse() };
}

/** The titles of the entries that one journal adds to another, removes from it and changes in it. */
function differences(
  before: Journal,
  after: Journal,
  doubles: Map<Id, Double>,
): Pick<Comparison, 'adds' | 'removes' | 'changes'> {
  const found = { adds: [] as string[], removes: [] as string[], changes: [] as string[] };
  const earlier = winners(before);
  // Whichever recording of a double counts, a journal that had either gains nothing by it.
  const repeated = [...doubles].flatMap(([slot, { original }]) => {
    const had = earlier.get(slot);
    return had && !isEmpty(had) && original ? [slot, original.slot] : [slot];
  });
  for (const [slot, entry] of winners(after)) {
    const old = earlier.get(slot);
    if (!old || isEmpty(old)) {
      if (!isEmpty(entry) && !repeated.includes(slot)) found.adds.push(entry.content.title);
    } else if (isEmpty(entry)) found.removes.push(old.content.title);
    else if (!sayTheSame(old, entry)) found.changes.push(old.content.title);
  }
  return found;
}

/** What merging another copy would do, with the default answers. `review` is what awaits review already. */
export function comparisonOf(history: History, review: ReviewItem[], theirs: Journal): Comparison & { after: History } {
  const { journal } = history;
  const onlyOurs = onlyIn(journal, theirs);
  const onlyTheirs = onlyIn(theirs, journal);
  const after = advanced(history, mergedCopies(journal, theirs));
  const kept = differences(merged(journal, theirs), after.journal, new Map());
  const later = after.journal.length > journal.length ? reviewOf(after) : [];
  const ifAhead = onlyOurs.length > 0 ? 'diverged' : 'newer';
  const ifNot = onlyOurs.length > 0 ? 'older' : 'same';
  return {
    relation: onlyTheirs.length > 0 ? ifAhead : ifNot,
    ours: ownSteps(onlyOurs),
    theirs: ownSteps(onlyTheirs),
    ...differences(journal, after.journal, after.doubles),
    keeps: Object.values(kept).flat(),
    review: later.filter((item) => !review.some((known) => dequal(known, item))).map(reviewSentence),
    after,
  };
}
