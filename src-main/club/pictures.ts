import { JPEG_URL } from '../../shared/base/pictures.ts';
import { erasedIn } from '../../shared/journal/erased-pictures.ts';
import { pictureList } from '../../shared/journal/picture-list.ts';
import { picturesIn, picturesInUse, withErasure } from '../../shared/journal/pictures.ts';
import { Deferred, type Handlers } from './handlers.ts';

const urlOf = (jpeg: string | undefined): string | null => (jpeg === undefined ? null : JPEG_URL + jpeg);

/** The commands that take pictures in, show them and remove them. Recording an entry that names one is what stores it. */
export const pictures = {
  addPicture: ({ jpeg }, { library }) => new Deferred(library.pictures.add(jpeg)),

  async picture({ campaign, id }, { library }) {
    const { journal } = (await library.get(campaign)).history;
    if (library.pictures.erased.includes(id)) return null;
    const stored = picturesInUse(journal).has(id) ? picturesIn(journal).get(id) : undefined;
    return urlOf(stored ?? (await library.pictures.waiting.find(id)));
  },

  unusedPicture: async ({ id }, { library }) => urlOf(await library.pictures.find(id)),

  async pictures(input, { library }) {
    const { history, drafts } = await library.get(input.campaign);
    const laptops = new Set(history.journal.flatMap(({ step }) => step.by?.laptop ?? []));
    laptops.delete(library.notes.data.laptop ?? '');
    return {
      pictures: pictureList(
        history.journal,
        drafts.all.map(({ draft }) => draft),
      ),
      otherLaptops: laptops.size,
      problems: await library.finishErasing(),
    };
  },

  async removePicture({ id, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { journal } = campaign.history;
    return campaign.commit(erasedIn(journal).includes(id) ? journal : withErasure(journal, [id], library.stamp()));
  },
} satisfies Partial<Handlers>;
