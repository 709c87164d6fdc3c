import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { draftOf } from '../../shared/journal/drafting.ts';
import { foldBefore, placingFor } from '../../shared/journal/history.ts';
import { forcesOf, type World } from '../../shared/model/state.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../../shared/play/draft-edits.ts';
import { requireMayEdit } from '../../shared/play/permissions.ts';
import type { Draft } from '../../shared/play/request.ts';
import { checkedDraft, NO_PROGRESS, typistsOf, type SharedDraft } from '../../shared/play/shared-draft.ts';
import { ableOf } from '../../shared/play/sides.ts';
import { requireRoomFor } from './beginning.ts';
import type { Campaign } from './campaign.ts';

export const TOO_LATE = 'That was recorded before your last change arrived.';

/** Every screen ticks whoever becomes able to play, even if it is this very battle that ends their absence. */
function withoutLaterTicks(world: World, edits: DraftEdit[]): DraftEdit[] {
  const able = new Set(forcesOf(world).flatMap((force) => ableOf(world, force)));
  return edits.filter(({ path: [root, , , part, id = ''] }) => root !== 'battle' || part !== 'fielded' || able.has(id));
}

/** What a player typed too late for an entry, as a correction that waits for the organiser. Undefined if it alters nothing. */
export function proposedCorrection(
  campaign: Campaign,
  player: Id,
  slot: Id,
  late: DraftEdit[],
): SharedDraft | undefined {
  const { history } = campaign;
  const entry = draftOf(history, slot);
  const alters = (draft: Draft, edits: DraftEdit[]): boolean =>
    draftEditsBetween(draft, withDraftEdits(draft, edits)).length > 0;
  if (!alters(entry, late)) return undefined;
  const asTyped = { draft: { ...entry, corrects: undefined }, progress: NO_PROGRESS };
  if (!typistsOf(campaign.state, asTyped).includes(player)) refuse(`${TOO_LATE} Ask the organiser to correct it.`);

  campaign.prepareFor(entry);
  const { state } = foldBefore(history, placingFor(history, entry, new Date().toISOString()));
  const edits = withoutLaterTicks(state, late);
  if (!alters(entry, edits)) return undefined;

  const open = campaign.drafts.get(slot);
  const { draft: before, progress } = open?.draft.corrects ? open : { draft: entry, progress: NO_PROGRESS };
  if (!open) requireRoomFor(campaign, player);
  const draft = checkedDraft(withDraftEdits(before, edits), player);
  requireMayEdit(state, player, before, draft);
  return { draft, progress: { ...progress, proposedBy: [...new Set([...(progress.proposedBy ?? []), player])] } };
}
