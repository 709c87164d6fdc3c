import { fingerprint } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import type { Change } from '../model/changes/index.ts';
import { changesIn, type Part } from '../model/part.ts';
import { withIds } from './aliases.ts';
import type { Entry } from './entry.ts';
import { enlistsPlayer } from './known-players.ts';
import { isLine, type Line } from './lines.ts';
import type { Matching, Reading } from './matching.ts';

/** An entry that does not count, because another laptop recorded all that it has. */
export interface Double {
  entry: Entry;
  /** The entry that counts for both, unless it has been struck out. */
  original?: Entry;
}

export interface Counted {
  entries: Entry[];
  doubles: Map<Id, Double>;
  /** The slots of which only some lines count as they were recorded. A replay would bring the others back. */
  trimmed: Set<Id>;
}

/** Folds are reused by identity, so an entry that is put together as it was last time must be the same object. */
const rebuilt = new WeakMap<Entry, Entry>();

/** Its request keeps its own ids, so that it can be reopened. */
function withParts({ entry, knownPlayers }: Reading, own: Part[], { aliases: { ids } }: Matching): Entry {
  const isNew = (change: Change): boolean => !enlistsPlayer(change) || !knownPlayers.includes(change.holder.id);
  const parts = withIds(
    own.map((part) => ({ ...part, changes: part.changes.filter(isNew) })),
    ids,
  );
  const last = rebuilt.get(entry);
  if (last && fingerprint(last.content.parts) === fingerprint(parts)) return last;
  const touches = [...new Set(withIds(entry.content.touches, ids))];
  const changesHash = fingerprint(changesIn(parts));
  const made = { ...entry, content: { ...entry.content, parts, touches, changesHash } };
  rebuilt.set(entry, made);
  return made;
}

/** Counts each event once: where its first line stands, and as the line that counts has it. */
export function countedOnce(matching: Matching): Counted {
  const counted: Counted = { entries: [], doubles: new Map(), trimmed: new Set() };
  const { entries, doubles, trimmed } = counted;
  const countsAt = (line: Line): Line | undefined => {
    const { lines, counts } = matching.eventOf(line);
    return (line.isWhole ? counts === line : lines[0] === line) ? counts : undefined;
  };

  for (const [slot, reading] of matching.readings) {
    const { entry, pieces, knownPlayers } = reading;
    const lines = pieces.filter(isLine);
    const [first] = lines;
    const isAllLines = pieces.every((piece) => isLine(piece) || piece.changes.every(enlistsPlayer));
    if (first && isAllLines && !lines.some(countsAt)) {
      const { counts } = matching.eventOf(first);
      doubles.set(slot, { entry, original: counts && matching.entryOf(counts) });
    } else if (first?.isWhole && matching.eventOf(first).lines[0] !== first) {
      const { place } = matching.entryOf(matching.eventOf(first).lines[0]);
      entries.push({ ...withParts(reading, first.parts, matching), place });
    } else if (lines.every((line) => countsAt(line) === line)) {
      entries.push(
        knownPlayers.length > 0 ? withParts(reading, matching.causality.standing(slot).content.parts, matching) : entry,
      );
    } else {
      const parts = pieces.flatMap((piece) => (isLine(piece) ? (countsAt(piece)?.parts ?? []) : piece));
      entries.push(withParts(reading, parts, matching));
      trimmed.add(slot);
    }
  }
  return counted;
}
