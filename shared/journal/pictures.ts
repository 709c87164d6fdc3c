import { bytesInBase64, JPEG_URL, MAX_PICTURE_BYTES, PICTURE_ID } from '../base/pictures.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { changesOf, type Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** Every picture that the campaign has ever shown, in base 64. Undo can bring any of them back. */
export function picturesIn(journal: Journal): Map<Id, string> {
  return new Map(journal.flatMap(({ pictures = {} }) => Object.entries(pictures)));
}

/** Gives a picture as a `data:` address, or undefined if the campaign lacks it. */
export function pictureUrls(journal: Journal): (id: Id) => string | undefined {
  const pictures = picturesIn(journal);
  return (id) => (pictures.has(id) ? JPEG_URL + pictures.get(id) : undefined);
}

/** The pictures that an entry names anywhere, in its request or its changes. */
function picturesNamedBy(entry: Entry): Id[] {
  const text = JSON.stringify([entry.content.request, changesOf(entry)]);
  return [...new Set(text.match(new RegExp(`(?<=")${PICTURE_ID}(?=")`, 'g')))];
}

/** The journal with each new picture stored in the entry that first names it. Those from `first` on are new entries. */
export async function withNewPictures(
  journal: Journal,
  find: (id: Id) => Promise<string | undefined>,
  first = journal.findIndex(({ step }) => step.id === journal.at(-1)?.step.id),
): Promise<Journal> {
  const stored = picturesIn(journal);
  const entries = journal.slice(0, first);
  for (const entry of journal.slice(first)) {
    const pictures: Record<Id, string> = {};
    for (const id of picturesNamedBy(entry).filter((id) => !stored.has(id))) {
      const picture = (await find(id)) ?? refuse('One of its pictures is no longer on this laptop. Choose it again.');
      pictures[id] = picture;
      stored.set(id, picture);
    }
    if (Object.keys(pictures).length > 0) requireRoom(stored);
    entries.push(Object.keys(pictures).length > 0 ? { ...entry, pictures } : entry);
  }
  return entries;
}

function requireRoom(pictures: Map<Id, string>): void {
  const bytes = [...pictures.values()].reduce((sum, picture) => sum + bytesInBase64(picture), 0);
  const limit = MAX_PICTURE_BYTES.campaign;
  if (bytes > limit) refuse(`There is no room for another picture: a campaign holds ${limit / 2 ** 20} MB of them.`);
}
