import { randomInt } from 'node:crypto';
import { refuse } from '../../shared/base/refusal.ts';
import { conform, type Id } from '../../shared/base/schemas.ts';
import { localDay } from '../../shared/base/words.ts';
import { draftOf } from '../../shared/journal/drafting.ts';
import { foldBefore, latestIn, placingFor } from '../../shared/journal/history.ts';
import { confirmationsAfterEdit, widenedOverrides } from '../../shared/play/confirmations.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../../shared/play/draft-edits.ts';
import { mayAnswer, requireMayEdit, startedBy } from '../../shared/play/permissions.ts';
import { draft as draftSchema, type Draft } from '../../shared/play/request.ts';
import { run, type Outcome } from '../../shared/play/run.ts';
import {
  hasBatch,
  NO_PROGRESS,
  readersOf,
  statusOf,
  typistsOf,
  withBatch,
  withTypist,
  type DraftNews,
  type SharedDraft,
} from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Handlers } from './handlers.ts';
import type { Library } from './library.ts';

/** For one player, so that a phone cannot fill the laptop's screen or disk. */
const MOST_DRAFTS = 20;
const MOST_DRAFT_LETTERS = 500_000;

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

/** The campaign is safe by now, so a file that cannot be removed is left for the next start to tidy. */
export function dropDraft(library: Library, campaign: Campaign, slot: Id): void {
  campaign.drafts.remove(slot).catch(() => undefined);
  library.announce({ campaign: campaign.id, version: campaign.version, draft: { slot } });
}

export function requireTypist({ state }: Campaign, shared: SharedDraft, player: Id | undefined): void {
  if (player && !typistsOf(state, shared).includes(player)) refuse('That belongs to other players.');
}

function begun(campaign: Campaign, start: Draft, player: Id | undefined): SharedDraft {
  if (!player) return { draft: start, progress: NO_PROGRESS };
  if (campaign.drafts.all.filter(({ progress }) => progress.startedBy === player).length >= MOST_DRAFTS)
    refuse('Finish or throw away what you have begun first.');
  const now = new Date();
  const draft = startedBy(campaign.state, player, start, { day: localDay(now), at: now.toISOString() });
  return {
    draft,
    progress: {
      ...NO_PROGRESS,
      startedBy: player,
      typedBy: Object.fromEntries(Object.keys(draft.inputs).map((path) => [path, player])),
    },
  };
}

function checked(draft: Draft, player: Id | undefined): Draft {
  if (player && JSON.stringify(draft).length > MOST_DRAFT_LETTERS) refuse('That is too much for one entry.');
  return conform(draftSchema, draft, 'That cannot be taken');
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

function requireTellersFought({ history }: Campaign, { request }: Draft): void {
  for (const deed of request.deeds) {
    if (deed.kind !== 'story') continue;
    const sides = latestIn(history, deed.battle)?.content.request?.battle?.sides ?? [];
    if (!sides.some(({ force }) => force === deed.subject))
      refuse('You can tell the story only of a battle that you fought.');
  }
}

/** A phone that was out of touch must hear that the others went ahead without what it had typed. */
function requireNothingLost(campaign: Campaign, slot: Id, edits: DraftEdit[]): void {
  const entry = draftOf(campaign.history, slot);
  if (draftEditsBetween(entry, withDraftEdits(entry, edits)).length > 0)
    refuse('That was recorded before your last change arrived. Ask the organiser to correct it.');
}

/** The commands that change a draft. They wait for no other, so a die shows at once whatever else is going on. */
export const drafting = {
  async editDraft({ slot, batch, start, edits, ...input }, { library, player }) {
    const campaign = library.peek(input.campaign) ?? (await library.get(input.campaign));
    while (recordingOf(campaign, slot)) await recordingOf(campaign, slot);
    const known = campaign.drafts.get(slot);
    if (player && !known && campaign.hasRecorded({ slot })) requireNothingLost(campaign, slot, edits);
    const shared = known ?? (start?.slot === slot && !campaign.hasRecorded(start) && begun(campaign, start, player));
    if (!shared) return { slot };
    requireTypist(campaign, shared, player);
    const { progress } = shared;
    // The answer can overtake the news of someone else's edit, so it is the whole draft.
    const whole = (): DraftNews => {
      const latest = campaign.drafts.get(slot);
      return latest ? { slot, draft: latest.draft, status: statusOf(latest.progress) } : { slot };
    };
    if (hasBatch(progress, batch, player)) return new Deferred(campaign.drafts.save(shared).then(whole));

    const draft = checked(withDraftEdits(shared.draft, edits), player);
    if (player) requireMayEdit(campaign.state, player, shared.draft, draft);
    if (player) requireTellersFought(campaign, draft);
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
    const thrown = checked({ ...draft, throws: [...draft.throws, { path, label, faces, sides }] }, player);
    return new Deferred(publish(library, campaign, changed(campaign, shared, thrown, player)).then(() => faces));
  },
} satisfies Partial<Handlers>;
