import { randomInt } from 'node:crypto';
import { dequal } from 'dequal/lite';
import { fingerprint, idFrom } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { difference } from '../../shared/base/words.ts';
import { accountOf, chronicleOf } from '../../shared/journal/chronicle.ts';
import type { Entry } from '../../shared/journal/entry.ts';
import { placingFor, recorded } from '../../shared/journal/history.ts';
import { isEmpty, revisionsOf } from '../../shared/journal/journal.ts';
import { snapshotOf } from '../../shared/model/patch.ts';
import type { Draft } from '../../shared/play/request.ts';
import { summaryOf } from '../../shared/play/run.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Handlers } from './handlers.ts';
import { newStamp } from './stamp.ts';

function presentIn({ history }: Campaign, slot: Id): Entry | undefined {
  const present = revisionsOf(history.journal, slot).at(-1);
  return present && !isEmpty(present) ? present : undefined;
}

/** Whether the entry in a draft's slot is that draft, recorded. */
function isRecorded(campaign: Campaign, { slot, corrects, request, inputs }: Draft): boolean {
  const present = presentIn(campaign, slot);
  if (!present || present.id === corrects || !dequal(present.content.request, request)) return false;
  return (present.content.inputs ?? []).every(([path, input]) => dequal(input, inputs[path]));
}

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
    const drafts = (await campaign.drafts.all()).filter((draft) =>
      draft.corrects ? !isRecorded(campaign, draft) : !presentIn(campaign, draft.slot),
    );
    return { id: campaign.id, ...campaign.position, ...snapshotOf(campaign.state), drafts };
  },

  chronicle: async ({ campaign, ...query }, { library }) => chronicleOf((await library.get(campaign)).history, query),

  account: async ({ campaign, who, counter }, { library }) =>
    accountOf((await library.get(campaign)).history, who, counter),

  async saveDraft({ campaign, draft }, { library }) {
    const { drafts } = await library.get(campaign);
    return new Deferred(drafts.save(draft).then(() => null));
  },

  async discardDraft({ draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const request = { deeds: [], note: 'Something unfinished was thrown away.' };
    const throws = draft.throws.filter(({ recorded }) => !recorded);
    // The slot follows from the dice, so that a double-click tells of them once.
    const remains = { slot: idFrom(draft.slot, fingerprint(throws)), request, inputs: {}, throws };
    const untold = throws.length > 0 && !presentIn(campaign, remains.slot);
    const update = await campaign.commit(untold ? recorded(campaign.history, remains, newStamp()).journal : []);
    await campaign.drafts.remove(draft.slot);
    return update;
  },

  async stateBefore({ draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { state } = placingFor(campaign.history, draft, newStamp().at).fold;
    return state === campaign.state ? null : snapshotOf(state);
  },

  throwDice: ({ sides }) => sides.map((size) => randomInt(1, size + 1)),

  async record({ draft, seen, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const present = presentIn(campaign, draft.slot);
    // The second click of a double-click has nothing to add. Anything else would overwrite another window's work.
    if (isRecorded(campaign, draft)) return campaign.commit([]);
    if (present && present.id !== draft.corrects) {
      refuse(`${present.content.title} has been recorded or changed in another window. Reopen it from the chronicle.`);
    }
    const { journal, parts } = recorded(campaign.history, draft, newStamp(), reason);
    requireSeen(summaryOf(parts), seen);
    const update = await campaign.commit(journal);
    campaign.drafts.remove(draft.slot).catch(() => undefined);
    return update;
  },
} satisfies Partial<Handlers>;
