import type { Update } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { draftOf, requireCurrent } from '../../shared/journal/drafting.ts';
import { recorded, struck } from '../../shared/journal/history.ts';
import { recentFor } from '../../shared/journal/recent.ts';
import { answeredDouble, answeredLines, reviewed } from '../../shared/journal/review.ts';
import { redone, undone, undoneByPlayer } from '../../shared/journal/undo.ts';
import { forcesOf } from '../../shared/model/state.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { rewrite } from './proposals.ts';

async function undoOrRedo(
  library: Library,
  input: { campaign: string; version: string },
  travel: typeof undone,
): Promise<Update> {
  const campaign = await library.get(input.campaign);
  if (input.version !== campaign.version)
    refuse('Something else was recorded meanwhile. Look at the latest step first.');
  return rewrite(library, campaign, travel(campaign.history.journal, library.stamp()));
}

/** The commands that change what has been recorded. */
export const correcting = {
  undo: (input, { library }) => undoOrRedo(library, input, undone),

  redo: (input, { library }) => undoOrRedo(library, input, redone),

  async recent({ player, ...input }, { library, player: caller = player }) {
    if (caller !== player) refuse('That belongs to another player.');
    const { history, state } = await library.get(input.campaign);
    const forces = forcesOf(state).filter((force) => force.player === player);
    return recentFor(
      history.folds[0].entries,
      player,
      forces.map(({ id }) => id),
    );
  },

  async undoOwn({ slot, ...input }, { library, player }) {
    const campaign = await library.get(input.campaign);
    if (!player) refuse('On the laptop, Undo takes back the latest step.');
    return rewrite(library, campaign, undoneByPlayer(campaign.history.journal, slot, player, library.stamp(player)));
  },

  reopen: async ({ campaign, slot }, { library }) => draftOf((await library.get(campaign)).history, slot),

  async preview({ slot, draft, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { history } = campaign;
    if (!draft) return campaign.preview(struck(history.journal, slot, library.stamp(), ''));
    requireCurrent(history.journal, draft);
    campaign.prepareFor(draft);
    return campaign.preview(recorded(campaign.history, draft, library.stamp()).journal);
  },

  async strike({ slot, reason, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return rewrite(library, campaign, struck(campaign.history.journal, slot, library.stamp(), reason));
  },

  review: async ({ campaign }, { library }) => (await library.get(campaign)).review(),

  async accept({ slot, rival, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return rewrite(library, campaign, reviewed(campaign.history, slot, library.stamp(), rival));
  },

  async answerDouble({ slot, answer, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return rewrite(library, campaign, answeredDouble(campaign.history, slot, library.stamp(), answer));
  },

  async answerLines({ answer, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    return rewrite(library, campaign, answeredLines(campaign.history, library.stamp(), answer));
  },
} satisfies Partial<Handlers>;
