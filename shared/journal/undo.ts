import { refuse } from '../base/refusal.ts';
import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';
import {
  bySlot,
  emptied,
  entriesInForce,
  heads,
  revisionsOf,
  stillRivals,
  withStep,
  type Journal,
  type Revision,
  type Stamp,
  type UserStep,
} from './journal.ts';

/** What Undo and Redo would act on, latest last. They are derived, so they survive a restart. */
export const stacks = remembered((journal: Journal): { done: UserStep[]; undone: UserStep[] } => {
  const steps = new Map<Id, UserStep>();
  const done = new Set<UserStep>();
  const undone = new Set<UserStep>();
  for (const { step, cause, erases } of journal) {
    if (steps.has(step.id) || erases) continue;
    steps.set(step.id, step);
    if (step.of === undefined) undone.clear();
    // After a merge, the other copy's steps can stand between an undo and its redo.
    const subject = steps.get(step.of ?? step.id);
    if (!subject) continue;
    const from = cause === 'undo' ? done : undone;
    const to = cause === 'undo' ? undone : done;
    from.delete(subject);
    to.add(subject);
  }
  return { done: [...done], undone: [...undone] };
});

/** The entry that an undo or redo takes back: the step's own, or its undoing. `revisions` are those of the slot. */
function takenBack({ cause, step, revision }: Entry, revisions: Entry[]): Entry | undefined {
  if (cause === 'undo') return revisions.find((other) => other.step.id === step.of);
  if (cause !== 'redo') return undefined;
  return revisions.findLast(
    (other) => other.cause === 'undo' && other.step.of === step.of && other.revision < revision,
  );
}

/** The revisions that contend for a slot, of all that it has. Undoing whatever settled a clash brings the clash back. */
export function contenders(revisions: Entry[]): Entry[] {
  const [unreplaced = []] = heads(revisions).values();
  let found = unreplaced;
  while (found.length === 1) {
    const replaces = takenBack(found[0] as Entry, revisions)?.replaces ?? [];
    found = revisions.filter(({ id }) => replaces.includes(id));
  }
  return stillRivals(found.length > 1 ? found : unreplaced, revisions);
}

/** What would stand in an entry's slot had it never been written. Only after a merge is that not what it replaced. */
function without(own: Entry, revisions: Entry[], inForce: Set<Id>): Entry | undefined {
  const later = new Set([own.id]);
  for (const { id, replaces } of revisions) if (replaces.some((known) => later.has(known))) later.add(id);
  const counts = ({ id, cause, step }: Entry): boolean =>
    own.replaces.includes(id) || cause === 'undo' || inForce.has(step.of ?? step.id);
  const left = revisions.filter((entry) => !later.has(entry.id) && counts(entry));
  return stillRivals(left, revisions).at(-1);
}

/** One step that takes back these entries. `earlier` picks, from an entry's slot, the revision to stand again. */
function reverting(
  journal: Journal,
  entries: Entry[],
  cause: 'undo' | 'redo',
  earlier: (entry: Entry, revisions: Entry[]) => Entry | undefined,
): Revision[] {
  const slots = bySlot(journal, entries);
  return entries.map((entry) => {
    const blank = { ...entry, content: emptied(entry.content), reason: undefined };
    const { slot, place, content, reason } = earlier(entry, slots.get(entry.slot) ?? []) ?? blank;
    return { slot, place, content, cause, reason };
  });
}

const entriesOf = (journal: Journal, step?: UserStep): Entry[] => journal.filter((entry) => entry.step.id === step?.id);

const founds = ({ cause, content }: Entry): boolean =>
  cause === 'record' && (content.request?.deeds ?? []).some((deed) => deed.kind === 'campaign' && deed.founding);

/** The step that Undo would take back. Starting the campaign is not one. */
export function stepToUndo(journal: Journal): UserStep | undefined {
  const step = stacks(journal).done.at(-1);
  return entriesOf(journal, step).some(founds) ? undefined : step;
}

export function undone(journal: Journal, stamp: Stamp, step = stepToUndo(journal)): Entry[] {
  const { done } = stacks(journal);
  if (!step) refuse('There is nothing to undo.');
  const inForce = new Set(done.map(({ id }) => id));
  const revisions = reverting(journal, entriesOf(journal, step), 'undo', (own, all) => without(own, all, inForce));
  return withStep(journal, stamp, step.title, revisions, step.id);
}

/** Takes back the step in which a player recorded an entry, unless anything has been built on it since. */
export function undoneByPlayer(journal: Journal, slot: Id, player: Id, stamp: Stamp): Journal {
  const revisions = revisionsOf(journal, slot);
  const own = revisions.findLast(({ cause }) => cause !== 'undo');
  if (own?.step.by?.player !== player) refuse('You can undo only a step of your own.');
  // A request that is sent twice finds it undone already.
  if (own !== revisions.at(-1)) return journal;
  const later = entriesInForce(journal).filter(({ step }) => step.clock > own.step.clock);
  const next = later.find(({ content }) => content.touches.some((id) => own.content.touches.includes(id)));
  if (next) refuse(`“${next.content.title}” has been recorded since. Undo that first, or ask the organiser.`);
  return undone(journal, stamp, own.step);
}

export function redone(journal: Journal, stamp: Stamp): Entry[] {
  const step = stacks(journal).undone.at(-1) ?? refuse('There is nothing to redo.');
  const undo = journal.findLast((entry) => entry.cause === 'undo' && entry.step.of === step.id)?.step;
  const revisions = reverting(journal, entriesOf(journal, undo), 'redo', ({ replaces }, all) =>
    stillRivals(
      all.filter(({ id }) => replaces.includes(id)),
      all,
    ).at(-1),
  );
  return withStep(journal, stamp, step.title, revisions, step.id);
}

/** An undo or redo carries the title of the step that it acts on. */
export function stepTitle({ step, cause }: Entry): string {
  return step.of === undefined ? step.title : `${cause === 'undo' ? 'Undo' : 'Redo'}: ${step.title}`;
}
