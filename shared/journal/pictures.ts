import { JPEG_URL, PICTURE_ID } from '../base/pictures.ts';
import { refuse } from '../base/refusal.ts';
import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { changesIn } from '../model/part.ts';
import type { Content, Entry } from './entry.ts';
import { erasedIn, holding } from './erased-pictures.ts';
import { emptied, heads, withStep, type Journal, type Stamp } from './journal.ts';

type Find = (id: Id) => Promise<string | undefined>;

/** The pictures that a journal holds, in base 64. */
export const picturesIn = remembered(
  (journal: Journal) => new Map(journal.flatMap(({ pictures }) => (pictures ? Object.entries(pictures) : []))),
);

/** Gives a picture as a `data:` address, or undefined if the campaign lacks it. */
export function pictureUrls(journal: Journal): (id: Id) => string | undefined {
  const pictures = picturesIn(journal);
  return (id) => (pictures.has(id) ? JPEG_URL + pictures.get(id) : undefined);
}

/** The pictures that any value within this one names. */
export function picturesNamedIn(value: object): Id[] {
  return [...new Set(JSON.stringify(value).match(new RegExp(`(?<=")${PICTURE_ID}(?=")`, 'g')))];
}

const namedBy = remembered(({ request, parts }: Content) => picturesNamedIn([request, changesIn(parts)]));

/** Every picture that the campaign has ever shown, with the first entry to name it. */
export const firstUses = remembered((journal: Journal): Map<Id, Entry> => {
  const uses = new Map<Id, Entry>();
  for (const entry of journal) for (const id of namedBy(entry.content)) if (!uses.has(id)) uses.set(id, entry);
  return uses;
});

/** Those that are named by an entry which stands, or by its rival in review, and have not been erased. */
export function picturesInUse(journal: Journal): Set<Id> {
  const erased = erasedIn(journal);
  const named = [...heads(journal).values()].flat().flatMap(({ content }) => namedBy(content));
  return new Set(named.filter((id) => !erased.includes(id)));
}

/** The journal holding the pictures in use and no others, each in the first entry to name it. `find` supplies what it lacks. */
export async function withPicturesInUse(journal: Journal, find: Find): Promise<Journal> {
  const uses = firstUses(journal);
  if (uses.size === 0) return journal;
  const stored = picturesIn(journal);
  const byEntry = new Map<Entry | undefined, [Id, string][]>();
  const inUse = picturesInUse(journal);
  for (const [id, entry] of uses) {
    const picture = inUse.has(id) && (stored.get(id) ?? (await find(id)));
    if (picture) byEntry.set(entry, [...(byEntry.get(entry) ?? []), [id, picture]]);
  }
  return journal.map((entry) => holding(entry, byEntry.get(entry) ?? []));
}

/** The same, for a journal whose last step has just been recorded. Each picture that the step brings in must be found. */
export async function withNewPictures(journal: Journal, find: Find): Promise<Journal> {
  const before = journal.filter(({ step }) => step.id !== journal.at(-1)?.step.id);
  const lost = (id: Id): undefined =>
    picturesInUse(before).has(id)
      ? undefined
      : refuse('One of its pictures is no longer on this laptop. Choose it again.');
  return withPicturesInUse(journal, async (id) => (await find(id)) ?? lost(id));
}

/** One step that says these pictures are removed for good. Its entry is empty, so a restore has nothing to take out. */
export function withErasure(journal: Journal, erases: Id[], stamp: Stamp): Journal {
  const title = 'Remove a picture';
  const content = emptied({ title, at: stamp.at });
  return withStep(journal, stamp, title, [{ slot: stamp.id, place: 'a0', cause: 'strike', content, erases }]);
}
