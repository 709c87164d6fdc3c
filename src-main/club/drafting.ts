import { randomInt } from 'node:crypto';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { foldBefore, placingFor } from '../../shared/journal/history.ts';
import { requireTellersFought } from '../../shared/journal/stories.ts';
import { confirmationsAfterEdit, widenedOverrides } from '../../shared/play/confirmations.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../../shared/play/draft-edits.ts';
import { mayAnswer, requireMayEdit } from '../../shared/play/permissions.ts';
import type { Draft } from '../../shared/play/request.ts';
import { run, type Outcome } from '../../shared/play/run.ts';
import {
  checkedDraft,
  hasBatch,
  readersOf,
  statusOf,
  typistsOf,
  withBatch,
  withTypist,
  type DraftNews,
  type SharedDraft,
} from '../../shared/play/shared-draft.ts';
import { begun } from './beginning.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Handlers } from './handlers.ts';
import { proposedCorrection, TOO_LATE } from './late-edits.ts';
import type { Library } from './library.ts';

const throwOf = (sides: number[]): number[] => sides.map((size) => randomInt(1, size + 1));

export function outcomeOf({ history }: Campaign, draft: Draft): Outcome {
  return run(foldBefore(history, placingFor(history, draft, new Date().toISOString())).state, draft);
}

/** The draft that each campaign is writing into its file, and when that will be over. */
const recordings = new WeakMap<Campaign, { slot: Id; over: Promise<unknown> }>();

/** Edits to a draft wait while it is being recorded. One made meanwhile would reach the draft, and miss the entry. */
export function holdingEdits<T>(campaign: Campaign, slot: Id, recording: Promise<T>): Promise<T> {
  recordings.set(campaign, { slot, over: Promise.allSettled([recording]) });
  return recording.finally(() => recordings.delete(campaign));
}

function recordingOf(campaign: Campaign, slot: Id): Promise<unknown> | undefined {
  const recording = recordings.get(campaign);
  return recording?.slot === slot ? recording.over : undefined;
}

/** Tells the windows at once, and resolves when the draft is on the disk. */
export async function publish(library: Library, campaign: Campaign, { draft, progress }: SharedDraft): Promise<void> {
  const { id, version, state } = campaign;
  const earlier = campaign.drafts.get(draft.slot);
  const shared = { draft, progress: { ...progress, revision: progress.revision + 1 } };
  const readers = readersOf(state, shared);
  const hasNewReader = !earlier || readers.some((player) => !readersOf(state, earlier).includes(player));
  const content = hasNewReader ? { draft } : { edits: draftEditsBetween(earlier.draft, draft) };
  const news = { slot: draft.slot, status: statusOf(shared.progress), ...content };
  const saving = campaign.drafts.save(shared);
  // Someone who has just been taken out of a battle must hear of that too.
  library.announce({ campaign: id, version, draft: news }, [...readers, ...(earlier ? readersOf(state, earlier) : [])]);
  library.backups.schedule(campaign);
  await saving;
}

/** Players' batches that went into drafts which have ended since. One that is sent again must not bring its draft back. */
const endedBatches = new WeakMap<Campaign, string[]>();
const ENDED_BATCHES_KEPT = 5000;

/** The campaign is safe by now, so a file that cannot be removed is left for the next start to tidy. */
export function dropDraft(library: Library, campaign: Campaign, slot: Id, why?: string): void {
  const shared = campaign.drafts.get(slot);
  const batches = [...(endedBatches.get(campaign) ?? []), ...(shared?.progress.batches ?? [])];
  endedBatches.set(campaign, batches.slice(-ENDED_BATCHES_KEPT));
  campaign.drafts.remove(slot).catch(() => undefined);
  const event = { campaign: campaign.id, version: campaign.version };
  if (why && shared) library.announce({ ...event, draft: { slot, why } }, readersOf(campaign.state, shared));
  else library.announce({ ...event, draft: { slot } });
}

export function requireTypist({ state }: Campaign, shared: SharedDraft, player: Id | undefined): void {
  if (player && !typistsOf(state, shared).includes(player)) refuse('That belongs to other players.');
}

/** A draft with someone's change to it, and all that follows for who typed and who has confirmed. */
function changed(campaign: Campaign, before: SharedDraft, draft: Draft, player: Id | undefined): SharedDraft {
  const edits = draftEditsBetween(before.draft, draft);
  if (edits.length === 0) return before;
  const { startedBy, hasOtherHands, parties } = before.progress;
  const typedBy = withTypist(before.progress.typedBy, edits, player);
  const mayHaveOverride = Object.entries(draft.inputs).some(([path, input]) => input === true && !(path in typedBy));
  if (player && mayHaveOverride)
    for (const path of widenedOverrides(outcomeOf(campaign, before.draft), outcomeOf(campaign, draft)))
      typedBy[path] = player;
  const progress = { ...before.progress, typedBy, hasOtherHands: hasOtherHands || player !== startedBy };
  if (parties.length === 0) return { draft, progress };
  const confirmations = confirmationsAfterEdit(campaign.state, { draft, progress }, outcomeOf(campaign, draft));
  return { draft, progress: { ...progress, ...confirmations } };
}

/** A phone that was out of touch must hear that the others went ahead without what it had typed. */
async function refuseLate(
  library: Library,
  campaign: Campaign,
  player: Id,
  slot: Id,
  edits: DraftEdit[],
): Promise<void> {
  const proposal = proposedCorrection(campaign, player, slot, edits);
  if (!proposal) return;
  await publish(library, campaign, proposal);
  refuse(`${TOO_LATE} The organiser has it as a proposed correction.`);
}

/** The commands that change a draft. They wait for no other, so a die shows at once whatever else is going on. */
export const drafting = {
  async editDraft({ slot, batch, start, edits, ...input }, { library, player }) {
    const campaign = library.peek(input.campaign) ?? (await library.get(input.campaign));
    while (recordingOf(campaign, slot)) await recordingOf(campaign, slot);
    const isRepeat = player !== undefined && hasBatch({ batches: endedBatches.get(campaign) ?? [] }, batch, player);
    if (player && start?.corrects) refuse('Only the organiser can correct an entry, on the laptop.');
    if (player && campaign.hasRecorded({ slot })) {
      if (!isRepeat) await refuseLate(library, campaign, player, slot, edits);
      return { slot };
    }
    const mayBegin = start?.slot === slot && !campaign.hasRecorded(start) && !isRepeat;
    const shared = campaign.drafts.get(slot) ?? (mayBegin && begun(campaign, start, player));
    if (!shared) return player ? refuse('That has been thrown away.') : { slot };
    requireTypist(campaign, shared, player);
    const { progress } = shared;
    // The answer can overtake the news of someone else's edit, so it is the whole draft.
    const whole = (): DraftNews => {
      const latest = campaign.drafts.get(shared.draft.slot);
      // By now it may have been recorded, and opened again for a correction, which no phone is shown.
      if (!latest || (player && latest.draft.corrects)) return { slot };
      return { slot: latest.draft.slot, draft: latest.draft, status: statusOf(latest.progress) };
    };
    if (hasBatch(progress, batch, player)) return new Deferred(campaign.drafts.save(shared).then(whole));

    const draft = checkedDraft(withDraftEdits(shared.draft, edits), player);
    if (player) requireMayEdit(campaign.state, player, shared.draft, draft);
    if (player) requireTellersFought(campaign.history, draft);
    const noted = { ...shared, progress: { ...progress, batches: withBatch(progress, batch, player) } };
    const published = publish(library, campaign, changed(campaign, noted, draft, player));
    return new Deferred(published.then(whole));
  },

  throwDice: ({ sides }) => throwOf(sides),

  async throwInDraft({ slot, path, label, sides, attempt, ...input }, { library, player }) {
    const campaign = library.peek(input.campaign) ?? (await library.get(input.campaign));
    while (recordingOf(campaign, slot)) await recordingOf(campaign, slot);
    const shared = campaign.drafts.get(slot) ?? refuse('That is no longer open.');
    const { draft } = shared;
    requireTypist(campaign, shared, player);
    if (player && !mayAnswer(campaign.state, player, draft, path)) refuse('Those are another player’s dice.');
    const repeated = draft.throws.filter((thrown) => thrown.path === path)[attempt];
    if (repeated) return repeated.faces;
    const faces = throwOf(sides);
    const thrown = checkedDraft({ ...draft, throws: [...draft.throws, { path, label, faces, sides }] }, player);
    return new Deferred(publish(library, campaign, changed(campaign, shared, thrown, player)).then(() => faces));
  },
} satisfies Partial<Handlers>;
