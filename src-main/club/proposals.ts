import type { Update } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Journal } from '../../shared/journal/journal.ts';
import type { World } from '../../shared/model/state.ts';
import type { Deed } from '../../shared/play/deeds/index.ts';
import { counterpartIn } from '../../shared/play/parties.ts';
import { run } from '../../shared/play/run.ts';
import { readersOf, type SharedDraft } from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';
import { dropDraft, publish } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';

// Drafts that wait for another player to agree, such as a ransom.

/** Back with whoever typed it, with nobody asked. */
const withdrawn = ({ draft, progress }: SharedDraft, declinedBy?: Id): SharedDraft => ({
  draft,
  progress: { ...progress, parties: [], confirmed: {}, declinedBy },
});

/** Ends the proposals whose matter has been settled or taken back since `before`. One that holds other work too is only withdrawn. */
export function endOvertakenProposals(library: Library, campaign: Campaign, before: World): void {
  const isOvertaken = (deed: Deed): boolean =>
    counterpartIn(before, deed) !== undefined && !counterpartIn(campaign.state, deed);
  for (const shared of campaign.drafts.all) {
    const { slot, request } = shared.draft;
    if (shared.progress.parties.length === 0 || request.battle || !request.deeds.some(isOvertaken)) continue;
    if (request.deeds.every(isOvertaken)) {
      const { title } = run(before, shared.draft);
      dropDraft(
        library,
        campaign,
        slot,
        `“${title}” has gone, because it was settled another way first, or taken back.`,
      );
      // The campaign is safe by now, whether or not the draft's file can be written.
    } else publish(library, campaign, withdrawn(shared)).catch(() => undefined);
  }
}

/** Saves a journal that has been merged, corrected or taken back, and ends the proposals that this overtakes. */
export async function rewrite(library: Library, campaign: Campaign, journal: Journal): Promise<Update> {
  const before = campaign.state;
  const update = await campaign.commit(journal);
  endOvertakenProposals(library, campaign, before);
  return update;
}

export const proposals = {
  async decline({ slot, ...input }, { library, player }) {
    const campaign = await library.get(input.campaign);
    const shared = campaign.drafts.get(slot);
    // A request that is sent twice finds it done.
    if (!shared || (player && shared.progress.declinedBy === player && shared.progress.parties.length === 0))
      return null;
    if (player && !readersOf(campaign.state, shared).includes(player)) refuse('That belongs to other players.');
    await publish(library, campaign, withdrawn(shared, player));
    return null;
  },
} satisfies Partial<Handlers>;
