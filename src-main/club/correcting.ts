import type { Update } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { recorded, struck } from '../../shared/journal/history.ts';
import { isEmpty, revisionsOf } from '../../shared/journal/journal.ts';
import { reviewed } from '../../shared/journal/review.ts';
import { redone, undone } from '../../shared/journal/undo.ts';
import type { Campaign } from './campaign.ts';
import type { Handlers } from './handlers.ts';
import { newStamp } from './stamp.ts';

function travel(campaign: Campaign, version: string, step: typeof undone): Promise<Update> {
  if (version !== campaign.version) refuse('Something else was recorded meanwhile. Look at the latest step first.');
  return campaign.commit(step(campaign.history.journal, newStamp()));
}

/** The commands that change what has been recorded. */
export const correcting = {
  undo: async ({ campaign, version }, { library }) => travel(await library.get(campaign), version, undone),

  redo: async ({ campaign, version }, { library }) => travel(await library.get(campaign), version, redone),

  async reopen({ campaign, slot }, { library }) {
    const revisions = revisionsOf((await library.get(campaign)).history.journal, slot);
    const { request, inputs = [], throws = [] } = revisions.findLast((entry) => !isEmpty(entry))?.content ?? {};
    if (!request) refuse('That entry is not in the chronicle.');
    return {
      slot,
      corrects: revisions.at(-1)?.id,
      request,
      inputs: Object.fromEntries(inputs),
      throws: throws.map((thrown) => ({ ...thrown, recorded: true })),
    };
  },

  async preview({ slot, draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { history } = campaign;
    const journal = draft
      ? recorded(history, draft, newStamp()).journal
      : struck(history.journal, slot, newStamp(), '');
    return campaign.preview(journal);
  },

  async strike({ slot, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return campaign.commit(struck(campaign.history.journal, slot, newStamp(), reason));
  },

  review: async ({ campaign }, { library }) => (await library.get(campaign)).review,

  async accept({ slot, rival, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return campaign.commit(reviewed(campaign.history, slot, newStamp(), rival));
  },
} satisfies Partial<Handlers>;
