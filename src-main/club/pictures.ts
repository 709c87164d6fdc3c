import { JPEG_URL } from '../../shared/base/pictures.ts';
import { pictureUrls } from '../../shared/journal/pictures.ts';
import { Deferred, type Handlers } from './handlers.ts';

/** The commands that take pictures in and show them. Recording an entry that names one is what stores it. */
export const pictures = {
  addPicture: ({ jpeg }, { library }) => new Deferred(library.newPictures.add(jpeg)),

  async picture({ campaign, id }, { library }) {
    const stored = pictureUrls((await library.get(campaign)).history.journal)(id);
    const waiting = stored ? undefined : await library.newPictures.find(id);
    return stored ?? (waiting === undefined ? null : JPEG_URL + waiting);
  },
} satisfies Partial<Handlers>;
