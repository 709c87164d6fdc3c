import { fingerprint, mix } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { createdBy } from '../model/changes/index.ts';
import { changesIn, type Part } from '../model/part.ts';
import type { Content, Entry } from './entry.ts';

/** A copy of some JSON with another id wherever a key or a value is one of these. */
export function withIds<Data>(data: Data, ids: ReadonlyMap<Id, Id>): Data {
  if (typeof data === 'string') return (ids.get(data) ?? data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((inner) => withIds(inner, ids)) as Data;
  const entries = Object.entries(data).map(([key, inner]) => [ids.get(key) ?? key, withIds(inner, ids)]);
  return Object.fromEntries(entries);
}

/** Some parts that record one event, and the id of the chief thing that they create. */
interface Recording {
  parts: Part[];
  brings?: Id;
}

/** Folds and replays are reused by identity, so an entry that reads as it did last time must be the same object. */
const rewritten = new WeakMap<Entry, { signature: number; entry: Entry }>();

/**
 * When two laptops record the same thing, each gives its own ids to what it creates, and only one recording counts.
 * The other laptop's later entries are read with the ids of the one that counts.
 */
export class Aliases {
  readonly ids = new Map<Id, Id>();
  /** Equal for equal `ids`. */
  signature = 0;
  /** The forces, players and places whose entries can hold one of the ids. */
  private readonly owners = new Set<Id>();

  add(from: Id, to: Id, owners: Id[]): void {
    if (from === to) return;
    this.ids.set(from, to);
    this.signature = mix(this.signature, fingerprint([from, to]));
    for (const owner of owners) this.owners.add(owner).add(this.ids.get(owner) ?? owner);
  }

  /** Pairs what one recording created with its namesake in the other. What they bring is one, whatever it is called. */
  pair(repeat: Recording, original: Recording, owners: Id[]): void {
    const kindBrought = ({ parts, brings }: Recording): string | undefined =>
      changesIn(parts)
        .flatMap(createdBy)
        .find(({ id }) => id === brings)?.kind;
    if (repeat.brings && original.brings && kindBrought(repeat) === kindBrought(original))
      this.add(repeat.brings, original.brings, owners);
    const surviving = (id = ''): Id => this.ids.get(id) ?? id;
    const unpaired = changesIn(original.parts).flatMap(createdBy);
    for (const { id, kind, name, owner } of changesIn(repeat.parts).flatMap(createdBy)) {
      const index = unpaired.findIndex(
        (other) => other.kind === kind && sameName(other.name, name) && surviving(other.owner) === surviving(owner),
      );
      const [namesake] = index < 0 ? [] : unpaired.splice(index, 1);
      if (namesake) this.add(id, surviving(namesake.id), owners);
    }
  }

  read(entry: Entry): Entry {
    if (!entry.content.touches.some((id) => this.owners.has(id))) return entry;
    const { signature } = this;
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
