import { dequal } from 'dequal/lite';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { Draft } from '../play/request.ts';
import { requestOf } from './entry.ts';
import { latestIn, leavesSlotFree, type History } from './history.ts';
import { isEmpty, revisionsOf, sayTheSame, type Journal } from './journal.ts';

/** An entry as a draft, to correct. One that is struck out reopens as it last was. */
export function draftOf(history: History, slot: Id): Draft {
  const latest = latestIn(history, slot);
  const filled =
    latest && !isEmpty(latest) ? latest : revisionsOf(history.journal, slot).findLast((old) => !isEmpty(old));
  const request = filled && requestOf(filled);
  if (!filled || !request) refuse('That entry is not in the chronicle.');
  const { inputs = [], throws = [] } = filled.content;
  return {
    slot,
    corrects: latest?.id,
    request,
    inputs: Object.fromEntries(inputs),
    throws: throws.map((thrown) => ({ ...thrown, recorded: true })),
  };
}

/** Whether the entry in a draft's slot is that draft, recorded. */
export function isRecorded(journal: Journal, { slot, corrects, request, inputs }: Draft): boolean {
  const present = revisionsOf(journal, slot).at(-1);
  if (!present || present.id === corrects || !dequal(present.content.request, request)) return false;
  return (present.content.inputs ?? []).every(([path, input]) => dequal(input, inputs[path]));
}

/** Refuses a draft whose entry has been changed since it was opened, as saving it would overwrite that unseen. */
export function requireCurrent(journal: Journal, draft: Draft): void {
  const revisions = revisionsOf(journal, draft.slot);
  const present = revisions.at(-1);
  const opened = revisions.find(({ id }) => id === draft.corrects);
  if (!present || (opened ? sayTheSame(opened, present) : leavesSlotFree(present, draft))) return;
  const what = isEmpty(present) ? 'struck out or removed' : opened ? 'changed' : 'recorded';
  refuse(`${present.content.title} has been ${what} since you opened it, in another window or by a restore or merge.`);
}
