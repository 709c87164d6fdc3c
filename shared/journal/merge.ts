import { dequal } from 'dequal/lite';
import { idFrom } from '../base/hash.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { CampaignFile, Entry } from './entry.ts';
import { withoutPictures } from './erased-pictures.ts';
import { agree, bySlot, isEmpty, merged, type Journal } from './journal.ts';

/** The app never rewrites what it has written, so a difference there is an edit that a merge would have to drop. */
export function requireSamePast(ours: CampaignFile, theirs: CampaignFile): void {
  if (ours.id !== theirs.id) refuse('These are two different campaigns, not two copies of one.');
  const known = new Map(ours.journal.map((entry) => [entry.id, entry]));
  const edited = theirs.journal.find(
    (entry) => !dequal(withoutPictures(entry), withoutPictures(known.get(entry.id) ?? entry)),
  );
  const what = edited
    ? `the entry "${edited.step.title}"`
    : (ours.name !== theirs.name || !dequal(ours.rules, theirs.rules)) && 'the name or rules that it began with';
  if (what) refuse(`The two copies cannot be merged, because one of them has been edited by hand, in ${what}.`);
}

export function onlyIn(journal: Journal, other: Journal): Entry[] {
  const shared = new Set(other.map(({ id }) => id));
  return journal.filter(({ id }) => !shared.has(id));
}

/** The revisions that a restore went back over, oldest first. `revisions` are those of its slot. */
function takenOutBy(restore: Entry, revisions: Entry[]): Entry[] {
  const known = new Set<Id>(restore.replaces);
  for (const { id, replaces } of revisions.toReversed()) if (known.has(id)) for (const old of replaces) known.add(old);
  const before = revisions.filter(({ id }) => known.has(id));
  const since = before.slice(before.findLastIndex((revision) => agree(revision, restore)) + 1);
  // Where a restore emptied the slot, it went back to before anything was in it.
  return isEmpty(restore) ? since.filter((revision) => !isEmpty(revision)) : since;
}

/** It follows from the restore alone, so every laptop that keeps the same work writes the same entry. */
function keptDespite(restore: Entry, { slot, place, content }: Entry): Entry {
  const { id, clock, at } = restore.step;
  const step = { id: idFrom('keep', id), at, clock: clock + 1, title: 'Keep what a restore took out', after: [id] };
  const revision = restore.revision + 1;
  return {
    id: idFrom('keep', restore.id),
    revision,
    replaces: [restore.id],
    step,
    slot,
    place,
    content,
    cause: 'keep',
  };
}

/**
 * A restore goes back in time on one laptop, and says nothing against the work that it passes over. These entries
 * put back whatever `restorer`'s restores took out and `holder`, which has not heard of them, still has.
 */
export function keptFromRestores(restorer: Journal, holder: Journal): Entry[] {
  const restores = onlyIn(restorer, holder).filter(({ cause }) => cause === 'restore');
  const revisions = bySlot(restorer, restores);
  const held = bySlot(holder, restores);
  return restores.flatMap((restore) => {
    const takenOut = takenOutBy(restore, revisions.get(restore.slot) ?? []);
    const isHeld = held.get(restore.slot)?.some((own) => takenOut.some((revision) => agree(own, revision)));
    return isHeld ? keptDespite(restore, takenOut.at(-1) as Entry) : [];
  });
}

/** Both copies' entries. By default, what only a restore took out stays. */
export function mergedCopies(ours: Journal, theirs: Journal, keepsRestored = true): Entry[] {
  const kept = keepsRestored ? [...keptFromRestores(ours, theirs), ...keptFromRestores(theirs, ours)] : [];
  return merged(merged(ours, theirs), kept);
}
