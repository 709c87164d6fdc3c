import type { Handlers } from './handlers.ts';

/** The organiser's commands for letting phones in and out. */
export const hostingPhones = {
  phones: (_, { phones }) => phones.status(),

  async letPhonesJoin({ campaign, address }, { library, phones }) {
    await phones.start((await library.get(campaign)).id, address);
    return phones.status();
  },

  stopPhones: ({ campaign }, { phones }) => phones.stop(campaign).then(() => null),

  admitPhone: ({ phone }, { phones }) => phones.admit(phone).then(() => null),

  removePhone: ({ phone }, { phones }) => phones.remove(phone).then(() => null),
} satisfies Partial<Handlers>;
