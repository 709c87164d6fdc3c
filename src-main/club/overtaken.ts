import { isRecorded } from '../../shared/journal/drafting.ts';
import type { Entry } from '../../shared/journal/entry.ts';
import { isEmpty, revisionsOf, type Journal } from '../../shared/journal/journal.ts';
import type { World } from '../../shared/model/state.ts';
import { NO_PROGRESS, statusOf, typistsOf, type SharedDraft } from '../../shared/play/shared-draft.ts';

// A fixture has one slot on every laptop, so a merge can bring the entry for a battle that is being filled in here.

/** The entry that another copy has recorded in this draft's slot. */
export function overtaking(journal: Journal, { draft }: SharedDraft): Entry | undefined {
  const entry = revisionsOf(journal, draft.slot).at(-1);
  return entry && !isEmpty(entry) && !draft.corrects && !isRecorded(journal, draft) ? entry : undefined;
}

/** What was typed here, for the organiser to save in that entry's place or throw away. */
export function asCorrection(world: World, shared: SharedDraft, { id }: Entry): SharedDraft {
  const proposed = statusOf(shared.progress).isShared && { proposedBy: typistsOf(world, shared) };
  return { draft: { ...shared.draft, corrects: id }, progress: { ...NO_PROGRESS, ...proposed } };
}
