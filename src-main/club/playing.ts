import type { OpenCampaign, OpenDrafts, Update } from '../../shared/api.ts';
import { fingerprint, idFrom, valueHash } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { difference } from '../../shared/base/words.ts';
import { accountOf, chronicleOf } from '../../shared/journal/chronicle.ts';
import { isRecorded, requireCurrent } from '../../shared/journal/drafting.ts';
import { foldBefore, placingFor, recorded } from '../../shared/journal/history.ts';
import { withNewPictures } from '../../shared/journal/pictures.ts';
import { snapshotOf } from '../../shared/model/patch.ts';
import { obstacleFor, partiesTo, summaryFor } from '../../shared/play/parties.ts';
import type { Draft } from '../../shared/play/request.ts';
import { isPrompt, summaryOf, type Outcome } from '../../shared/play/run.ts';
import { NO_PROGRESS, readersOf, statusOf, whoTypedWhat, type SharedDraft } from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';
import { dropDraft, outcomeOf, publish, requireTypist, stillConfirmed } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';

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

async function record(
  library: Library,
  campaign: Campaign,
  draft: Draft,
  { seen, reason, player }: Recording,
): Promise<Update> {
  requireCurrent(campaign.history.journal, draft);
  await campaign.prepareFor(draft);
  const { progress = NO_PROGRESS } = campaign.drafts.get(draft.slot) ?? {};
  const footnotes = statusOf(progress).isShared ? whoTypedWhat({ draft, progress }, outcomeOf(campaign, draft)) : [];
  const { journal, parts } = recorded(campaign.history, draft, library.stamp(player), { reason, footnotes });
  if (seen) requireSeen(summaryOf(parts), seen);
  const update = await campaign.commit(await withNewPictures(journal, (id) => library.newPictures.find(id)));
  dropDraft(library, campaign, draft.slot);
  return update;
}

/** Going ahead against a rule is the organiser's word, which a phone cannot give. */
function requireNoOwnOverride({ progress }: SharedDraft, { sections }: Outcome): void {
  const prompts = sections.flatMap(({ shown }) => shown.filter(isPrompt));
  const broken = prompts.find((prompt) => prompt.kind === 'tick' && prompt.override && prompt.path in progress.typedBy);
  if (broken) refuse(`Only the organiser can go ahead with this, on the laptop. ${broken.label}`);
}

/** A player can throw away only what nobody else has put anything into. */
function requireOnlyTypist(campaign: Campaign, shared: SharedDraft, player: Id): void {
  requireTypist(campaign, shared, player);
  const { draft, progress } = shared;
  const isOwn =
    progress.startedBy === player && Object.keys(draft.inputs).every((path) => progress.typedBy[path] === player);
  if (!isOwn) refuse('Someone else has filled in part of this, so only the organiser can throw it away.');
}

function openDrafts(campaign: Campaign, player?: Id): OpenDrafts {
  const shown = campaign.drafts.all.filter(
    (shared) => !campaign.hasRecorded(shared.draft) && (!player || readersOf(campaign.state, shared).includes(player)),
  );
  const statuses = Object.fromEntries(shown.map(({ draft, progress }) => [draft.slot, statusOf(progress)]));
  return { drafts: shown.map(({ draft }) => draft), statuses };
}

function opened(campaign: Campaign, player?: Id): OpenCampaign {
  return { id: campaign.id, ...campaign.position, ...snapshotOf(campaign.state), ...openDrafts(campaign, player) };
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
    if (player && shared) requireOnlyTypist(campaign, shared, player);
    const request = { deeds: [], note: 'Something unfinished was thrown away.' };
    const throws = ((player ? shared : input)?.draft.throws ?? []).filter(({ recorded }) => !recorded);
    // The slot follows from the dice, so that a double-click tells of them once.
    const remains = { slot: idFrom(slot, fingerprint(throws)), request, inputs: {}, throws };
    const untold = throws.length > 0 && !campaign.hasRecorded(remains);
    const update = await campaign.commit(untold ? recorded(campaign.history, remains, library.stamp()).journal : []);
    dropDraft(library, campaign, slot);
    return update;
  },

  async stateBefore({ draft, ...input }, { library, player }) {
    const campaign = await library.get(input.campaign);
    if (player) requireTypist(campaign, { draft, progress: NO_PROGRESS }, player);
    await campaign.prepareFor(draft);
    const { history } = campaign;
    const { state } = foldBefore(history, placingFor(history, draft, library.stamp().at));
    return state === campaign.state ? null : snapshotOf(state);
  },

  async record({ draft, seen, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    // The second click of a double-click has nothing to add.
    if (isRecorded(campaign.history.journal, draft)) return campaign.commit([]);
    return record(library, campaign, draft, { seen, reason });
  },

  async confirm({ slot, player, seen, ...input }, { library, player: caller }) {
    const campaign = await library.get(input.campaign);
    if (caller && caller !== player) refuse('You can confirm only your own side.');
    const shared = campaign.drafts.get(slot);
    // A request that is sent twice finds it recorded already.
    if (campaign.hasRecorded({ slot })) return { ...(await campaign.commit([])), isRecorded: true };
    if (!shared) refuse('That has been thrown away.');
    if (!readersOf(campaign.state, shared).includes(player)) refuse('That belongs to other players.');
    const { draft, progress } = shared;
    const outcome = outcomeOf(campaign, draft);
    const blocked = obstacleFor(player, draft, outcome);
    if (blocked) refuse(blocked);
    requireNoOwnOverride(shared, outcome);
    const summary = summaryFor(player, draft, outcome);
    requireSeen(summary, seen);

    const parties = [...new Set([player, ...partiesTo(campaign.state, draft, outcome)])];
    const confirmed = { ...stillConfirmed(shared, () => outcome), [player]: valueHash(summary) };
    const saving = publish(library, campaign, { draft, progress: { ...progress, confirmed, parties } });
    if (!parties.every((party) => party in confirmed))
      return saving.then(async () => ({ ...(await campaign.commit([])), isRecorded: false }));
    saving.catch(() => undefined);
    const alone = parties.length === 1 && progress.startedBy === player ? player : undefined;
    return { ...(await record(library, campaign, draft, { player: alone })), isRecorded: true };
  },
} satisfies Partial<Handlers>;
