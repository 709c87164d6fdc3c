import { randomInt } from 'node:crypto';
import { valueHash } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { conform, type Id } from '../../shared/base/schemas.ts';
import { localDay } from '../../shared/base/words.ts';
import { foldBefore, placingFor } from '../../shared/journal/history.ts';
import { draftEditsBetween, withDraftEdits } from '../../shared/play/draft-edits.ts';
import { summaryFor } from '../../shared/play/parties.ts';
import { mayAnswer, requireMayEdit, startedBy } from '../../shared/play/permissions.ts';
import { draft as draftSchema, type Draft } from '../../shared/play/request.ts';
import { run, type Outcome } from '../../shared/play/run.ts';
import {
  NO_PROGRESS,
  readersOf,
  statusOf,
  typistsOf,
  withTypist,
  type DraftNews,
  type Progress,
  type SharedDraft,
} from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Handlers } from './handlers.ts';
import type { Library } from './library.ts';

const BATCHES_KEPT = 40;
/** For one player, so that a phone cannot fill the laptop's screen or disk. */
const MOST_DRAFTS = 20;

export const throwOf = (sides: number[]): number[] => sides.map((size) => randomInt(1, size + 1));

export function outcomeOf({ history }: Campaign, draft: Draft): Outcome {
  return run(foldBefore(history, placingFor(history, draft, new Date().toISOString())).state, draft);
}

/** The confirmations of those whose summary is still the one that they saw. */
export function stillConfirmed({ draft, progress }: SharedDraft, outcome: () => Outcome): Progress['confirmed'] {
  const confirmations = Object.entries(progress.confirmed);
  const now = confirmations.length > 0 && outcome();
  return Object.fromEntries(
    confirmations.filter(([player, seen]) => now && seen === valueHash(summaryFor(player, draft, now))),
  );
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

/** The commands that change a draft. They wait for no other, so a die shows at once whatever else is going on. */
export const drafting = {
  async editDraft({ slot, batch, start, edits, ...input }, { library, player }) {
    const campaign = library.peek(input.campaign) ?? (await library.get(input.campaign));
    const known = campaign.drafts.get(slot);
    const shared = known ?? (start?.slot === slot && !campaign.hasRecorded(start) && begun(campaign, start, player));
    if (!shared) return { slot };
    requireTypist(campaign, shared, player);
    const { progress } = shared;
    // The answer can overtake the news of someone else's edit, so it is the whole draft.
    const whole = (): DraftNews => {
      const latest = campaign.drafts.get(slot);
      return latest ? { slot, draft: latest.draft, status: statusOf(latest.progress) } : { slot };
    };
    if (progress.batches.includes(batch)) return new Deferred(campaign.drafts.save(shared).then(whole));

    const draft = conform(draftSchema, withDraftEdits(shared.draft, edits), 'That cannot be taken');
    if (player) requireMayEdit(campaign.state, player, shared.draft, draft);
    const batches = [...progress.batches.slice(1 - BATCHES_KEPT), batch];
    const typedBy = withTypist(progress.typedBy, draftEditsBetween(shared.draft, draft), player);
    const confirmed = stillConfirmed({ draft, progress }, () => outcomeOf(campaign, draft));
    const published = publish(library, campaign, { draft, progress: { ...progress, batches, typedBy, confirmed } });
    return new Deferred(published.then(whole));
  },

  throwDice: ({ sides }) => throwOf(sides),

  async throwInDraft({ slot, path, label, sides, attempt, ...input }, { library, player }) {
    const campaign = library.peek(input.campaign) ?? (await library.get(input.campaign));
    const shared = campaign.drafts.get(slot) ?? refuse('That is no longer open.');
    const { draft, progress } = shared;
    requireTypist(campaign, shared, player);
    if (player && !mayAnswer(campaign.state, player, draft, path)) refuse('Those are another player’s dice.');
    const repeated = draft.throws.filter((thrown) => thrown.path === path)[attempt];
    if (repeated) return repeated.faces;
    const faces = throwOf(sides);
    const thrown = conform(
      draftSchema,
      { ...draft, throws: [...draft.throws, { path, label, faces }] },
      'That cannot be taken',
    );
    return new Deferred(publish(library, campaign, { draft: thrown, progress }).then(() => faces));
  },
} satisfies Partial<Handlers>;
