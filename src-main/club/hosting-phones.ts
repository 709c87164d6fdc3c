import { recorded } from '../../shared/journal/history.ts';
import { arrivalOf } from '../../shared/slips/sending.ts';
import type { Handlers } from './handlers.ts';

/** The organiser's commands for letting phones in and out. */
export const hostingPhones = {
  phones: (_, { phones }) => phones.status(),

  async letPhonesJoin({ campaign, address }, { library, phones }) {
    await phones.start((await library.get(campaign)).id, address);
    return phones.status();
  },

  stopPhones: ({ campaign }, { phones }) => phones.stop(campaign).then(() => null),

  async admitPhone({ phone }, { library, phones }) {
    const asking = phones.status().open?.phones.find(({ id }) => id === phone);
    if (asking?.isNewcomer) {
      const campaign = await library.get(asking.campaign);
      const arrival = arrivalOf({ id: asking.player, name: asking.name });
      if (!campaign.state.holders.has(asking.player))
        await campaign.commit(recorded(campaign.history, arrival, library.stamp()).journal);
    }
    await phones.admit(phone);
    return null;
  },

  removePhone: ({ phone }, { phones }) => phones.remove(phone).then(() => null),
} satisfies Partial<Handlers>;
