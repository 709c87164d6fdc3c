import { randomInt } from 'node:crypto';
import { fingerprint, idFrom } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { difference } from '../../shared/base/words.ts';
import { accountOf, chronicleOf } from '../../shared/journal/chronicle.ts';
import { isRecorded, requireCurrent } from '../../shared/journal/drafting.ts';
import { placingFor, recorded } from '../../shared/journal/history.ts';
import { migratedDraft } from '../../shared/journal/migration.ts';
import { withNewPictures } from '../../shared/journal/pictures.ts';
import { snapshotOf } from '../../shared/model/patch.ts';
import { summaryOf } from '../../shared/play/run.ts';
import { Deferred, type Handlers } from './handlers.ts';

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

/** The commands that read a campaign and add to it. */
export const playing = {
  async open(input, { library }) {
    const campaign = await library.get(input.campaign);
    await library.notes.update({ last: campaign.id });
    // A crash between recording a draft and removing its file leaves one that is done with.
    const { history, state } = campaign;
    const drafts = (await campaign.drafts.all())
      .filter((draft) => !campaign.hasRecorded(draft) && !isRecorded(history.journal, draft))
      .map((draft) => migratedDraft(draft, history.origin.rules, state.campaign.rules));
    return { id: campaign.id, ...campaign.position, ...snapshotOf(campaign.state), drafts };
  },

  chronicle: async ({ campaign, ...query }, { library }) => chronicleOf((await library.get(campaign)).history, query),

  account: async ({ campaign, who, counter }, { library }) =>
    accountOf((await library.get(campaign)).history, who, counter),

  async saveDraft({ campaign, draft }, { library }) {
    const open = await library.get(campaign);
    library.backups.changed(open.copy);
    return new Deferred(open.drafts.save(draft).then(() => null));
  },

  async discardDraft({ draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const request = { deeds: [], note: 'Something unfinished was thrown away.' };
    const throws = draft.throws.filter(({ recorded }) => !recorded);
    // The slot follows from the dice, so that a double-click tells of them once.
    const remains = { slot: idFrom(draft.slot, fingerprint(throws)), request, inputs: {}, throws };
    const untold = throws.length > 0 && !campaign.hasRecorded(remains);
    const update = await campaign.commit(untold ? recorded(campaign.history, remains, library.stamp()).journal : []);
    await campaign.drafts.remove(draft.slot);
    return update;
  },

  async stateBefore({ draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { state } = placingFor(campaign.history, draft, library.stamp().at).fold;
    return state === campaign.state ? null : snapshotOf(state);
  },

  throwDice: ({ sides }) => sides.map((size) => randomInt(1, size + 1)),

  async record({ draft, seen, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    // The second click of a double-click has nothing to add.
    if (isRecorded(campaign.history.journal, draft)) return campaign.commit([]);
    requireCurrent(campaign.history.journal, draft);
    const { journal, parts } = recorded(campaign.history, draft, library.stamp(), reason);
    requireSeen(summaryOf(parts), seen);
    const update = await campaign.commit(await withNewPictures(journal, (id) => library.newPictures.find(id)));
    campaign.drafts.remove(draft.slot).catch(() => undefined);
    return update;
  },
} satisfies Partial<Handlers>;
