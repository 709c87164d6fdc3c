import type { Entry } from './entry.ts';
import { isEmpty } from './journal.ts';

type Cause = Entry['cause'];

const NOUNS: Partial<Record<Cause, string>> = {
  correct: 'Correction',
  move: 'Move',
  review: 'Review',
  restore: 'Restore',
  keep: 'Merge',
};

/** One cause can remove an entry, bring it back or alter it, so the words follow the effect. `earlier` is oldest first. */
export function provenanceOf(entry: Entry, earlier: Entry[]): string {
  const previous = earlier.at(-1);
  const stood = previous !== undefined && !isEmpty(previous);
  const stands = !isEmpty(entry);
  const effect = stood === stands ? undefined : stands ? 'Brought back' : 'Removed';
  const actedOn = earlier.find(({ step }) => step.id === entry.step.of)?.cause;
  const noun = (actedOn && NOUNS[actedOn]) ?? 'Change';
  switch (entry.cause) {
    case 'record':
      return previous ? 'Recorded again' : 'Recorded';
    case 'correct':
      return 'Corrected';
    case 'strike':
      return 'Struck out';
    case 'move':
      return 'Moved earlier';
    case 'review':
      return effect ? `${effect} on review` : stands ? 'Reviewed' : 'Left out on review';
    case 'restore':
      return `${effect ?? 'Changed'} by a restore`;
    case 'keep':
      return 'Kept in a merge, after a restore';
    case 'undo':
      return effect ? `${effect} by Undo` : `${noun} undone`;
    case 'redo':
      return effect ? `${effect} by Redo` : `${noun} redone`;
  }
}
