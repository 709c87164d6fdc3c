import type { Update } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { draftOf, requireCurrent } from '../../shared/journal/drafting.ts';
import { recorded, struck } from '../../shared/journal/history.ts';
import { answeredDouble, reviewed } from '../../shared/journal/review.ts';
import { redone, undone } from '../../shared/journal/undo.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';

async function travel(
  library: Library,
  input: { campaign: string; version: string },
  step: typeof undone,
): Promise<Update> {
  const campaign = await library.get(input.campaign);
  if (input.version !== campaign.version)
    refuse('Something else was recorded meanwhile. Look at the latest step first.');
  return campaign.commit(step(campaign.history.journal, library.stamp()));
}

/** The commands that change what has been recorded. */
export const correcting = {
  undo: (input, { library }) => travel(library, input, undone),

  redo: (input, { library }) => travel(library, input, redone),

  reopen: async ({ campaign, slot }, { library }) => draftOf((await library.get(campaign)).history, slot),

  async preview({ slot, draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { history } = campaign;
    if (!draft) return campaign.preview(struck(history.journal, slot, library.stamp(), ''));
    requireCurrent(history.journal, draft);
    return campaign.preview(recorded(history, draft, library.stamp()).journal);
  },

  async strike({ slot, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return campaign.commit(struck(campaign.history.journal, slot, library.stamp(), reason));
  },

  review: async ({ campaign }, { library }) => (await library.get(campaign)).review,

  async accept({ slot, rival, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return campaign.commit(reviewed(campaign.history, slot, library.stamp(), rival));
  },

  async answerDouble({ slot, answer, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return campaign.commit(answeredDouble(campaign.history, slot, library.stamp(), answer));
  },
} satisfies Partial<Handlers>;
