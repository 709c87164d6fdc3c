import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { localDay } from '../../shared/base/words.ts';
import { NO_PROGRESS } from '../../shared/play/shared-draft.ts';
import type { Desk } from '../../shared/slips/examining.ts';
import { asDraft, inboxOf, withAccepted } from '../../shared/slips/inbox.ts';
import type { Campaign } from './campaign.ts';
import { dropDraft, publish } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import { homeEditionOf } from './home-edition.ts';
import type { Library } from './library.ts';
import { endOvertakenProposals } from './proposals.ts';

const deskIn = (library: Library): Desk => ({ today: localDay(new Date()), stamp: () => library.stamp() });

/** A planned game has one slot, so a slip would push out what is being typed for it at the club. */
function requireNotInHand({ drafts }: Campaign, slot: Id, title = 'That game'): void {
  if (drafts.get(slot)) refuse(`${title} is being entered here too. Record that or throw it away first.`);
}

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
    const accepted = journal.slice(history.journal.length).filter(({ cause }) => cause !== 'move');
    for (const { slot, content } of accepted) requireNotInHand(campaign, slot, content.title);
    const update = await campaign.commit(journal);
    for (const { slot } of accepted) dropDraft(library, campaign, slot);
    endOvertakenProposals(library, campaign, before);
    return update;
  },

  async openSlip({ key, ...paste }, { library }) {
    const campaign = await library.get(paste.campaign);
    const { draft, footnotes } = asDraft(campaign.history, paste, key, deskIn(library));
    const open = campaign.drafts.get(draft.slot);
    if (open?.progress.footnotes) return open.draft;
    requireNotInHand(campaign, draft.slot);
    await publish(library, campaign, { draft, progress: { ...NO_PROGRESS, footnotes } });
    return draft;
  },
} satisfies Partial<Handlers>;
