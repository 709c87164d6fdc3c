import { localDay } from '../../shared/base/words.ts';
import { NO_PROGRESS } from '../../shared/play/shared-draft.ts';
import type { Desk } from '../../shared/slips/examining.ts';
import { asDraft, inboxOf, withAccepted } from '../../shared/slips/inbox.ts';
import { dropDraft, publish } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import { homeEditionOf } from './home-edition.ts';
import type { Library } from './library.ts';
import { endOvertakenProposals } from './proposals.ts';

const deskIn = (library: Library): Desk => ({ today: localDay(new Date()), stamp: () => library.stamp() });

/** The commands that send the campaign home, and take in what comes back. */
export const fromHome = {
  async homeEdition(input, { library }) {
    const { id, history } = await library.get(input.campaign);
    return [Buffer.from(await homeEditionOf(id, history))];
  },

  readSlips: async (paste, { library }) => inboxOf((await library.get(paste.campaign)).history, paste, deskIn(library)),

  async acceptSlips({ seen, ...paste }, { library }) {
    const campaign = await library.get(paste.campaign);
    const { state: before, history } = campaign;
    const journal = withAccepted(history, paste, new Map(seen), deskIn(library));
    const update = await campaign.commit(journal);
    for (const { slot } of journal.slice(history.journal.length))
      if (campaign.drafts.get(slot)?.progress.footnotes) dropDraft(library, campaign, slot);
    endOvertakenProposals(library, campaign, before);
    return update;
  },

  async openSlip({ key, ...paste }, { library }) {
    const campaign = await library.get(paste.campaign);
    const { draft, footnotes } = asDraft(campaign.history, paste, key, deskIn(library));
    const open = campaign.drafts.get(draft.slot);
    if (open) return open.draft;
    await publish(library, campaign, { draft, progress: { ...NO_PROGRESS, footnotes } });
    return draft;
  },
} satisfies Partial<Handlers>;
