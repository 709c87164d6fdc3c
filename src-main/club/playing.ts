import type { OpenCampaign, OpenDrafts, Update } from '../../shared/api.ts';
import { fingerprint, idFrom, valueHash } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { difference } from '../../shared/base/words.ts';
import { accountOf } from '../../shared/journal/account.ts';
import { chronicleOf } from '../../shared/journal/chronicle.ts';
import { isRecorded, requireCurrent } from '../../shared/journal/drafting.ts';
import { foldBefore, placingFor, recorded } from '../../shared/journal/history.ts';
import { isEmpty, revisionsOf } from '../../shared/journal/journal.ts';
import type { Part } from '../../shared/model/part.ts';
import { playersSnapshotOf, snapshotOf, type Snapshot } from '../../shared/model/patch.ts';
import type { State } from '../../shared/model/state.ts';
import { isAgreed, overridesIn, validConfirmations, whyNotConfirm } from '../../shared/play/confirmations.ts';
import { draftEditsBetween } from '../../shared/play/draft-edits.ts';
import { needsAccepting } from '../../shared/play/founding.ts';
import { summaryFor } from '../../shared/play/parties.ts';
import { summaryOf, type Outcome } from '../../shared/play/run.ts';
import {
  NO_PROGRESS,
  readersOf,
  statusOf,
  typistsOf,
  whoTypedItAtFirst,
  whoTypedWhat,
  type SharedDraft,
} from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';
import { dropDraft, holdingEdits, outcomeOf, publish, requireTypist } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { endOvertakenProposals } from './proposals.ts';

const OVERTAKEN =
  'That was recorded, here or on another laptop, before you confirmed it. Your dice are kept: the organiser has what you typed, as a proposed correction.';

function requireSeen(summary: string[], seen: string[]): void {
  const added = difference(summary, seen);
  const dropped = difference(seen, summary);
  if (added.length + dropped.length === 0) return;
  const changes = [
    added.length > 0 && `Now: ${added.join('; ')}.`,
    dropped.length > 0 && `No longer: ${dropped.join('; ')}.`,
  ];
  refuse(`Something else was recorded meanwhile, and this comes out differently. ${changes.filter(Boolean).join(' ')}`);
}

interface Recording {
  /** The whole summary, as whoever pressed Record saw it. */
  seen?: string[];
  reason?: string;
  /** The one player whose step it is. */
  player?: Id;
}

function footnotesFor(campaign: Campaign, shared: SharedDraft): Part[] {
  const { draft, progress } = shared;
  const { footnotes } = progress;
  if (statusOf(progress).isShared) return [...(footnotes ?? []), ...whoTypedWhat(shared, outcomeOf(campaign, draft))];
  if (footnotes) return footnotes;
  const corrected = revisionsOf(campaign.history.journal, draft.slot).findLast((entry) => !isEmpty(entry));
  return draft.corrects ? whoTypedItAtFirst(corrected?.content.parts ?? []) : [];
}

async function write(
  library: Library,
  campaign: Campaign,
  shared: SharedDraft,
  { seen, reason, player }: Recording,
): Promise<Update> {
  const { draft } = shared;
  requireCurrent(campaign.history.journal, draft);
  campaign.prepareFor(draft);
  const footnotes = footnotesFor(campaign, shared);
  const { journal, parts } = recorded(campaign.history, draft, library.stamp(player), { reason, footnotes });
  if (seen) requireSeen(summaryOf(parts), seen);
  const before = campaign.state;
  const update = await campaign.commit(await library.pictures.takenIn(campaign, journal));
  dropDraft(library, campaign, draft.slot);
  endOvertakenProposals(library, campaign, before);
  return update;
}

const record = (library: Library, campaign: Campaign, shared: SharedDraft, recording: Recording): Promise<Update> =>
  holdingEdits(campaign, shared.draft.slot, write(library, campaign, shared, recording));

/** By confirming for a player, the organiser also goes ahead with the rules that this player has broken. */
function withOverridesApproved({ draft, progress }: SharedDraft, player: Id, outcome: Outcome): SharedDraft {
  const paths = overridesIn(outcome).map(({ path }) => path);
  const typed = Object.entries(progress.typedBy).filter(([path, by]) => by !== player || !paths.includes(path));
  return { draft, progress: { ...progress, typedBy: Object.fromEntries(typed) } };
}

/** A player can throw away only what nobody else has put anything into. */
function requireOnlyTypist(campaign: Campaign, shared: SharedDraft, player: Id): void {
  requireTypist(campaign, shared, player);
  const { startedBy, hasOtherHands, confirmed } = shared.progress;
  const isConfirmedByAnother = typistsOf(campaign.state, shared).some((one) => one !== player && one in confirmed);
  if (startedBy !== player || hasOtherHands || isConfirmedByAnother)
    refuse('Someone else has filled in part of this, so only the organiser can throw it away.');
}

function openDrafts(campaign: Campaign, player?: Id): OpenDrafts {
  const shown = campaign.drafts.all.filter(
    (shared) => !campaign.hasRecorded(shared.draft) && (!player || readersOf(campaign.state, shared).includes(player)),
  );
  const statuses = Object.fromEntries(shown.map(({ draft, progress }) => [draft.slot, statusOf(progress)]));
  return { drafts: shown.map(({ draft }) => draft), statuses };
}

const snapshotFor = (state: State, player?: Id): Snapshot => (player ? playersSnapshotOf(state) : snapshotOf(state));

function opened(campaign: Campaign, player?: Id): OpenCampaign {
  const { id, position, state } = campaign;
  return { id, ...position, ...snapshotFor(state, player), ...openDrafts(campaign, player) };
}

/** The commands that read a campaign and add to it. */
export const playing = {
  async open(input, { library, player }) {
    const campaign = await library.get(input.campaign);
    if (!player) await library.notes.update({ last: campaign.id });
    return opened(campaign, player);
  },

  async missed({ since, ...input }, { library, player }) {
    const campaign = await library.get(input.campaign);
    const updates = campaign.updatesSince(since);
    return updates ? { version: campaign.version, updates, ...openDrafts(campaign, player) } : opened(campaign, player);
  },

  chronicle: async ({ campaign, ...query }, { library }) => chronicleOf((await library.get(campaign)).history, query),

  account: async ({ campaign, who, counter }, { library }) =>
    accountOf((await library.get(campaign)).history, who, counter),

  async discardDraft(input, { library, player }) {
    const campaign = await library.get(input.campaign);
    const { slot } = input.draft;
    const shared = campaign.drafts.get(slot);
    if (player && !shared) return campaign.commit([]);
    if (player && shared) requireOnlyTypist(campaign, shared, player);
    const request = { deeds: [], note: 'Something unfinished was thrown away.' };
    const throws = ((player ? shared : input)?.draft.throws ?? []).filter(({ recorded }) => !recorded);
    // The slot follows from the dice, so that a double-click records them once.
    const leftoverDice = { slot: idFrom(slot, fingerprint(throws)), request, inputs: {}, throws };
    const isNew = throws.length > 0 && !campaign.hasRecorded(leftoverDice);
    const update = await campaign.commit(
      isNew ? recorded(campaign.history, leftoverDice, library.stamp()).journal : [],
    );
    dropDraft(library, campaign, slot);
    return update;
  },

  async stateBefore({ draft, ...input }, { library, player }) {
    const campaign = await library.get(input.campaign);
    if (player) requireTypist(campaign, { draft, progress: NO_PROGRESS }, player);
    campaign.prepareFor(draft);
    const { history } = campaign;
    const { state } = foldBefore(history, placingFor(history, draft, library.stamp().at));
    return state === campaign.state ? null : snapshotFor(state, player);
  },

  async record({ draft, seen, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    // The second click of a double-click has nothing to add.
    if (isRecorded(campaign.history.journal, draft)) return campaign.commit([]);
    const { draft: kept = draft, progress = NO_PROGRESS } = campaign.drafts.get(draft.slot) ?? {};
    if ((statusOf(progress).isShared || progress.proposedBy) && draftEditsBetween(kept, draft).length > 0)
      refuse('Someone has just changed this on a phone. Look at it, then record it again.');
    return record(library, campaign, { draft, progress }, { seen, reason });
  },

  async confirm({ slot, player, seen, ...input }, { library, player: caller }) {
    const campaign = await library.get(input.campaign);
    if (caller && caller !== player) refuse('You can confirm only your own side.');
    const known = campaign.drafts.get(slot);
    if (known?.progress.proposedBy?.includes(player)) refuse(OVERTAKEN);
    // A request that is sent twice finds it recorded already.
    if (campaign.hasRecorded({ slot })) return { ...(await campaign.commit([])), isRecorded: true };
    if (!known) refuse('That has been thrown away.');
    if (!readersOf(campaign.state, known).includes(player)) refuse('That belongs to other players.');
    const { draft } = known;
    const outcome = outcomeOf(campaign, draft);
    const shared = caller ? known : withOverridesApproved(known, player, outcome);
    const blocked = whyNotConfirm(player, shared, outcome);
    if (blocked) refuse(blocked);
    const summary = summaryFor(player, draft, outcome);
    requireSeen(summary, seen);

    const { parties, confirmed } = validConfirmations(campaign.state, shared, outcome);
    const others = (shared.progress.spokenFor ?? []).filter((one) => one !== player);
    const spokenFor = caller ? others : [...others, player];
    const progress = {
      ...shared.progress,
      parties,
      spokenFor,
      confirmed: { ...confirmed, [player]: valueHash(summary) },
    };
    if (!isAgreed(progress) || (caller && needsAccepting(draft))) {
      await publish(library, campaign, { draft, progress });
      return { ...(await campaign.commit([])), isRecorded: false };
    }
    // The last confirmation is kept only as the entry, so if that cannot be saved, it can be given again.
    const isAlone = parties.length === 1 && progress.startedBy === player && !progress.hasOtherHands;
    const update = await record(library, campaign, { draft, progress }, isAlone ? { player } : {});
    return { ...update, isRecorded: true };
  },
} satisfies Partial<Handlers>;
