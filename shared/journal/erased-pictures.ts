import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';

// An entry never changes, but the pictures that it holds come and go. They are no part of what it says.

/** The pictures that have been removed for good. Nothing takes that back, so it is read from every entry. */
export const erasedIn = remembered((journal: readonly Entry[]): Id[] => [
  ...new Set(journal.flatMap(({ erases = [] }) => erases)),
]);

export const withoutPictures = ({ pictures, ...entry }: Entry): Entry => entry;

/** The entry with just these pictures. It is the same object if it has them already. */
export function holding(entry: Entry, pictures: [Id, string][]): Entry {
  const { pictures: held = {} } = entry;
  if (pictures.length === Object.keys(held).length && pictures.every(([id]) => id in held)) return entry;
  return pictures.length > 0 ? { ...entry, pictures: Object.fromEntries(pictures) } : withoutPictures(entry);
}

/** Each entry with the pictures that either copy holds in it, but for those that have been erased. */
export function withPicturesPooled(journal: Entry[], other: readonly Entry[]): Entry[] {
  const erased = new Set(erasedIn(journal));
  const theirs = new Map(other.flatMap(({ id, pictures }) => (pictures ? [[id, pictures] as const] : [])));
  return journal.map((entry) => {
    if (!entry.pictures && !theirs.has(entry.id)) return entry;
    const pooled = Object.entries({ ...theirs.get(entry.id), ...entry.pictures });
    return holding(
      entry,
      pooled.filter(([id]) => !erased.has(id)),
    );
  });
}
