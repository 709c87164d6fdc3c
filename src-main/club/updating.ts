import { remembered } from '../../shared/base/remembered.ts';
import { REVISION } from '../../shared/rulesets/revisions.ts';
import { updateFor } from '../../shared/rulesets/update.ts';
import type { Handlers } from './handlers.ts';

/** The Overview asks each time that it is shown, and an answer takes a check of the whole rule set. */
const updateOf = remembered(updateFor);

/** The commands that offer a campaign the app's later fixes to its game. Taking them is an entry like any other. */
export const updating = {
  async rulesUpdate({ campaign }, { library }) {
    const update = await updateOf((await library.get(campaign)).state.campaign.rules);
    if (!update) return null;
    return { ...update, isPutOff: library.notes.data.updatesPutOff?.[campaign] === REVISION };
  },

  async putOffRulesUpdate({ campaign }, { library }) {
    await library.notes.save({ updatesPutOff: { ...library.notes.data.updatesPutOff, [campaign]: REVISION } });
    return null;
  },
} satisfies Partial<Handlers>;
