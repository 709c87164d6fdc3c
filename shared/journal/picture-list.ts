import type { Id } from '../base/schemas.ts';
import type { Draft } from '../play/request.ts';
import { erasedIn } from './erased-pictures.ts';
import type { Journal } from './journal.ts';
import { firstUses, picturesInUse, picturesNamedIn } from './pictures.ts';

export interface ListedPicture {
  id: Id;
  /** The entry that brought it in. One that is only in unfinished work has none. */
  entry?: { title: string; at: string; player?: Id };
  isInUse: boolean;
}

/** Every picture that could be removed, latest first. */
export function pictureList(journal: Journal, drafts: Draft[]): ListedPicture[] {
  const uses = firstUses(journal);
  const inUse = picturesInUse(journal);
  const erased = erasedIn(journal);
  const ids = [...new Set([...uses.keys(), ...picturesNamedIn(drafts)])].filter((id) => !erased.includes(id));
  return ids.reverse().map((id) => {
    const first = uses.get(id);
    const entry = first && { title: first.content.title, at: first.step.at, player: first.step.by?.player };
    return { id, entry, isInUse: inUse.has(id) };
  });
}
