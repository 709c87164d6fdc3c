import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import type { Content, Entry } from './entry.ts';
import { withPicturesPooled } from './erased-pictures.ts';

export type Journal = readonly Entry[];
/** One action of a user: the unit of Undo. A rule's instruction is a `Step`. */
export type UserStep = Entry['step'];

/** A fresh id, the time and the author, which the caller supplies. */
export type Stamp = Pick<UserStep, 'id' | 'at' | 'by'>;

export type Revision = Pick<Entry, 'slot' | 'place' | 'cause' | 'reason' | 'content' | 'erases'>;

const compare = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);
const byRevision = (a: Entry, b: Entry): number => a.revision - b.revision || compare(a.id, b.id);
const byWriting = (a: Entry, b: Entry): number =>
  a.step.clock - b.step.clock || compare(a.step.id, b.step.id) || compare(a.id, b.id);

export const byPlace = (a: Entry, b: Entry): number => compare(a.place, b.place) || compare(a.slot, b.slot);

export const isEmpty = ({ content }: Entry): boolean => content.request === undefined;

export function emptied({ title, at }: Pick<Content, 'title' | 'at'>): Content {
  return { title, at, parts: [], touches: [], changesHash: 0, historyHash: 0 };
}

/** The ids of a revision and of all that it replaces, however indirectly. `revisions` are those of its slot. */
function ancestryOf(revision: Entry, revisions: Entry[]): Set<Id> {
  const known = new Set([revision.id]);
  for (const { id, replaces } of revisions.toSorted(byRevision).reverse())
    if (known.has(id)) for (const old of replaces) known.add(old);
  return known;
}

/** A copy that has undone all that it did in a slot since it parted from another has nothing to say against it. */
function givesWay(revision: Entry, rival: Entry, revisions: Entry[]): boolean {
  if (revision.cause !== 'undo' || agree(revision, rival)) return false;
  const own = ancestryOf(revision, revisions);
  const theirs = ancestryOf(rival, revisions);
  const shared = revisions.findLast(({ id }) => own.has(id) && theirs.has(id));
  return shared ? agree(shared, revision) : isEmpty(revision);
}

/** Those of some revisions that none of the others replaces, or makes give way. `revisions` are all of their slot. */
export function stillRivals(some: Entry[], revisions: Entry[]): Entry[] {
  const latest = some.filter((one) => !some.some((other) => other !== one && ancestryOf(other, revisions).has(one.id)));
  return latest.filter((one) => !latest.some((other) => givesWay(one, other, revisions)));
}

/** Sorts one slot's revisions, so that the one that stands is last: the highest, unless it gives way to a rival. */
function inOrder(revisions: Entry[]): Entry[] {
  const sorted = revisions.sort(byRevision);
  if (sorted.at(-1)?.cause !== 'undo') return sorted;
  const [rivals = []] = heads(sorted).values();
  const stands = stillRivals(rivals, sorted).at(-1);
  return stands ? [...sorted.filter((other) => other !== stands), stands] : sorted;
}

/** The revision that stands in each slot. */
export function winners(journal: Journal): Map<Id, Entry> {
  return new Map([...bySlot(journal)].map(([slot, revisions]) => [slot, revisions.at(-1) as Entry]));
}

/** The winning revisions that are not empty, by place. `reconciled` makes of them the entries that fold. */
export function entriesInForce(journal: Journal): Entry[] {
  return [...winners(journal).values()].filter((entry) => !isEmpty(entry)).sort(byPlace);
}

/** Oldest first. */
export function revisionsOf(journal: Journal, slot: Id): Entry[] {
  return inOrder(journal.filter((entry) => entry.slot === slot));
}

/** Every revision in the slots of these entries, oldest first. */
export function bySlot(journal: Journal, entries: Journal = journal): Map<Id, Entry[]> {
  const slots = new Map<Id, Entry[]>(entries.map(({ slot }) => [slot, []]));
  for (const entry of journal) slots.get(entry.slot)?.push(entry);
  for (const [slot, revisions] of slots) if (revisions.length > 1) slots.set(slot, inOrder(revisions));
  return slots;
}

/** Revisions that nothing replaces, by slot. A slot has several only after a merge. */
export function heads(journal: Journal): Map<Id, Entry[]> {
  const replaced = new Set(journal.flatMap(({ replaces }) => replaces));
  const found = new Map<Id, Entry[]>();
  for (const entry of journal) {
    if (!replaced.has(entry.id)) found.set(entry.slot, [...(found.get(entry.slot) ?? []), entry]);
  }
  return found;
}

/** Whether two revisions make the same campaign. */
export function agree(a: Entry, b: Entry): boolean {
  if (isEmpty(a) && isEmpty(b)) return dequal(a.content.answer, b.content.answer);
  return a.place === b.place && dequal(a.content, b.content);
}

/** Each step once, in the order of writing. */
export function stepsIn(journal: Journal): UserStep[] {
  return journal.map(({ step }) => step).filter(({ id }, index, steps) => id !== steps[index - 1]?.id);
}

/** The steps that no other is known to have seen. A copy that has them has the whole journal. */
export function tipsOf(journal: Journal): Id[] {
  const tips = new Set<Id>();
  for (const { id, after = [] } of stepsIn(journal)) {
    for (const seen of after) tips.delete(seen);
    tips.add(id);
  }
  return [...tips];
}

/** The journal with one more step. Every change to a journal but a merge goes through here. */
export function withStep(journal: Journal, stamp: Stamp, title: string, revisions: Revision[], of?: Id): Entry[] {
  const clock = journal.reduce((latest, { step }) => Math.max(latest, step.clock), 0) + 1;
  const step: UserStep = { ...stamp, clock, title, after: tipsOf(journal), ...(of && { of }) };
  const slots = new Set(revisions.map(({ slot }) => slot));
  const current = heads(journal.filter(({ slot }) => slots.has(slot)));
  const entries = revisions.map(({ reason, ...revision }, index): Entry => {
    const replaced = current.get(revision.slot) ?? [];
    const number = Math.max(0, ...replaced.map(({ revision }) => revision)) + 1;
    const replaces = replaced.map(({ id }) => id);
    return { id: `${stamp.id}.${index}`, revision: number, replaces, step, ...revision, ...(reason && { reason }) };
  });
  return [...journal, ...entries.sort(byWriting)];
}

/** Set union, in an order that depends on neither copy. */
export function merged(ours: Journal, theirs: Journal): Entry[] {
  const known = new Set(ours.map(({ id }) => id));
  return withPicturesPooled([...ours, ...theirs.filter(({ id }) => !known.has(id))].sort(byWriting), theirs);
}

/** One step that makes the campaign what it was in the backup, and forgets nothing since. */
export function restored(journal: Journal, backup: Journal, stamp: Stamp, title: string): Entry[] {
  const now = winners(journal);
  const then = winners(backup);
  const revisions = [...new Map([...now, ...then]).values()].flatMap((entry): Revision[] => {
    const { slot, place } = entry;
    const wanted = then.get(slot) ?? { ...entry, content: emptied(entry.content) };
    const present = now.get(slot);
    return (present ? agree(present, wanted) : isEmpty(wanted))
      ? []
      : [{ slot, place, content: wanted.content, cause: 'restore' }];
  });
  return revisions.length === 0 ? [...journal] : withStep(journal, stamp, title, revisions);
}

/** Whether two revisions record the same thing, wherever they stand and whatever a reviewer has noted on them. */
export function sayTheSame({ content: a }: Entry, { content: b }: Entry): boolean {
  return a === b || (dequal(a.request, b.request) && dequal(a.parts, b.parts));
}
