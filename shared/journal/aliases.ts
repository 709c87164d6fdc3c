import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import { changesOf, type Content, type Entry } from './entry.ts';

interface Creation {
  id: Id;
  owner?: Id;
  /** Its kind and name. */
  what: string;
}

const creation = (kind: string, id: Id, name: string, owner?: Id): Creation => ({
  id,
  owner,
  what: `${kind} ${folded(name)}`,
});

/** Everything that a change gives a new id to, an owner before what it owns. */
export function createdBy(change: Change): Creation[] {
  if (change.kind === 'mark') return [creation('mark', change.mark.id, change.mark.label, change.who)];
  if (change.kind === 'gain') return [creation('item', change.item.id, change.item.name, change.who)];
  if (change.kind === 'open') return [creation('matter', change.matter.id, change.matter.kind, change.who)];
  if (change.kind === 'addPlace') return [creation('place', change.place, change.as.name)];
  if (change.kind !== 'enlist') return [];
  const { kind, id, name, items, marks } = change.holder;
  return [
    creation(kind, id, name),
    ...items.map((item) => creation('item', item.id, item.name, id)),
    ...marks.map((mark) => creation('mark', mark.id, mark.label, id)),
  ];
}

/** A copy of some JSON with another id wherever a key or a value is one of these. */
export function withIds<Data>(data: Data, ids: ReadonlyMap<Id, Id>): Data {
  if (typeof data === 'string') return (ids.get(data) ?? data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((inner) => withIds(inner, ids)) as Data;
  const entries = Object.entries(data).map(([key, inner]) => [ids.get(key) ?? key, withIds(inner, ids)]);
  return Object.fromEntries(entries);
}

/** Folds and replays are reused by identity, so an entry that reads as it did last time must be the same object. */
const rewritten = new WeakMap<Entry, { signature: string; entry: Entry }>();

/**
 * When two laptops record the same thing, each gives its own ids to what it creates, and only one recording counts.
 * The other laptop's later entries are read with the ids of the one that counts.
 */
export class Aliases {
  private readonly ids = new Map<Id, Id>();
  /** The forces, players and places whose entries can hold one of the ids. */
  private readonly owners = new Set<Id>();

  add(from: Id, to: Id, owners: Id[]): void {
    if (from === to) return;
    this.ids.set(from, to);
    for (const owner of owners) this.owners.add(owner).add(this.ids.get(owner) ?? owner);
  }

  /** Pairs what one entry created with its namesake in the other. */
  pair(double: Entry, original: Entry): void {
    const unpaired = changesOf(original).flatMap(createdBy);
    for (const { id, owner, what } of changesOf(double).flatMap(createdBy)) {
      const sameOwner = owner && (this.ids.get(owner) ?? owner);
      const index = unpaired.findIndex((other) => other.what === what && other.owner === sameOwner);
      const [namesake] = index < 0 ? [] : unpaired.splice(index, 1);
      if (namesake) this.add(id, namesake.id, double.content.touches);
    }
  }

  read(entry: Entry): Entry {
    if (!entry.content.touches.some((id) => this.owners.has(id))) return entry;
    const signature = [...this.ids].join();
    const known = rewritten.get(entry);
    if (known?.signature === signature) return known.entry;
    const read = { ...entry, content: this.contentOf(entry.content) };
    rewritten.set(entry, { signature, entry: read });
    return read;
  }

  /** The path of a die or an answer has ids inside it. */
  private contentOf({ inputs, throws, ...content }: Content): Content {
    const inPath = (path: string): string =>
      [...this.ids].reduce((text, [from, to]) => text.replaceAll(from, to), path);
    return {
      ...withIds(content, this.ids),
      ...(inputs && { inputs: inputs.map(([path, input]) => [inPath(path), withIds(input, this.ids)]) }),
      ...(throws && { throws: throws.map((thrown) => ({ ...thrown, path: inPath(thrown.path) })) }),
    };
  }
}
