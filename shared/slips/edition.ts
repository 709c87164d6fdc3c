import type { Id } from '../base/schemas.ts';
import type { Entry } from '../journal/entry.ts';
import type { History } from '../journal/history.ts';
import { isEmpty, winners } from '../journal/journal.ts';
import { playersSnapshotOf, type Snapshot } from '../model/patch.ts';
import { awaitedIn, type Awaited } from './awaited.ts';

/** The campaign that a home edition carries. */
export interface Edition extends Snapshot {
  id: Id;
  /** The time of its latest entry. */
  at: string;
  /** For each slot that came from home, the players whose slips are in it. */
  taken: Record<Id, Id[]>;
  awaited: Awaited[];
}

export const sendersOf = ({ content }: Entry): Id[] => content.parts.flatMap(({ fromHome }) => fromHome ?? []);

export function editionOf(id: Id, history: History): Edition {
  const { journal, folds } = history;
  const standing = winners(journal);
  // What was struck out was still dealt with. What was undone can be sent again.
  const dealtWith = journal.flatMap((entry): [Id, Id[]][] => {
    const present = standing.get(entry.slot) as Entry;
    const counts = isEmpty(present) ? present.cause !== 'undo' : entry === present;
    return counts && sendersOf(entry).length > 0 ? [[entry.slot, sendersOf(entry)]] : [];
  });
  const at = journal.reduce((latest, { step }) => (step.at > latest ? step.at : latest), new Date(0).toISOString());
  const taken = Object.fromEntries(dealtWith);
  return { id, at, taken, awaited: awaitedIn(history, taken), ...playersSnapshotOf(folds[0].state) };
}
