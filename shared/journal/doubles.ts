import { fingerprint } from '../base/hash.ts';
import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import type { Holder } from '../model/holders.ts';
import { Aliases, createdBy, withIds } from './aliases.ts';
import type { Causality } from './causality.ts';
import { changesOf, type Entry } from './entry.ts';
import { closesPeriod, onlyMusters } from './placing.ts';

/** An entry that does not count, because another laptop recorded the same thing. */
export interface Double {
  entry: Entry;
  /** The entry that counts for both, unless it has been struck out. */
  original?: Entry;
}

/** Changes that set something, and so do no harm when they are made twice. */
const SETTING: Change['kind'][] = [
  'amend',
  'field',
  'book',
  'campaign',
  'teamEmblem',
  'keepPlace',
  'editPlace',
  'linkPlaces',
  'pinPlace',
  'map',
  'night',
  'challenge',
];

/** A recruit who was given no name is called after their type, so only their number and kit tell them from another. */
function unnamedIn({ content }: Entry): Id[] {
  const recruits = content.request?.deeds.flatMap((deed) => (deed.kind === 'hire' ? deed.recruits : [])) ?? [];
  return recruits.flatMap(({ id, name }) => (name.trim() ? [] : id));
}

const kitOf = ({ counters, items }: Holder): string =>
  JSON.stringify([counters, items.map(({ name }) => folded(name)).sort()]);

function newcomersOf(changes: Change[], unnamed: Id[]): string[] {
  const holders = changes.flatMap((change) => (change.kind === 'enlist' ? change.holder : []));
  const forces = holders.filter(({ kind }) => kind === 'force');
  const enlisted = (forces.length > 0 ? forces : holders).map(
    (holder) =>
      `${holder.kind === 'character' ? holder.force : holder.kind} ${folded(holder.name)} ${unnamed.includes(holder.id) ? kitOf(holder) : ''}`,
  );
  const places = changes.flatMap((change) => (change.kind === 'addPlace' ? `place ${folded(change.as.name)}` : []));
  return [...enlisted, ...places].sort();
}

/** What two recordings of one event have in common. Their dice, notes and spelling may differ. */
function describe(entry: Entry): unknown {
  const battle = entry.content.request?.battle;
  const sides = battle?.sides.map(({ force, name, result }) => `${force ?? folded(name)} ${result}`);
  if (battle) return [battle.date, sides?.sort()];
  if (closesPeriod(entry)) return 'period';
  const changes = changesOf(entry);
  const newcomers = onlyMusters(entry) ? newcomersOf(changes, unnamedIn(entry)) : [];
  if (newcomers.length > 0) return newcomers;
  if (changes.every(({ kind }) => SETTING.includes(kind))) return undefined;
  return withIds(changes, new Map(changes.flatMap(createdBy).map(({ id }) => [id, ''])));
}

const signatureOf = remembered((entry: Entry): number | undefined => {
  const description = describe(entry);
  return description === undefined ? undefined : fingerprint(description);
});

/** One event: the entry that counts, and the first revision of every recording of it. */
interface Event {
  original: Entry;
  recordings: Entry[];
}

/** No two players have one name, so a player who is added on both laptops is one person, and nobody need be asked. */
function withoutKnownPlayers(entry: Entry, players: Map<string, Entry>, aliases: Aliases, causality: Causality): Entry {
  const playersOf = (one: Entry): { id: Id; name: string }[] =>
    changesOf(one).flatMap((change) =>
      change.kind === 'enlist' && change.holder.kind === 'player' ? change.holder : [],
    );
  const known = new Set<Id>();
  for (const { id, name } of entry.content.request?.battle ? [] : playersOf(entry)) {
    const first = players.get(folded(name));
    if (!first) players.set(folded(name), entry);
    if (!first || !causality.madeApart(causality.firstRecorded(first), causality.firstRecorded(entry))) continue;
    const namesake = playersOf(first).find((player) => folded(player.name) === folded(name))?.id ?? id;
    aliases.add(id, namesake, entry.content.touches);
    known.add(namesake);
  }
  if (known.size === 0) return entry;
  const { content } = aliases.read(entry);
  const isNew = (change: Change): boolean => change.kind !== 'enlist' || !known.has(change.holder.id);
  const parts = content.parts.map((part) => ({ ...part, changes: part.changes.filter(isNew) }));
  return { ...entry, content: { ...content, parts } };
}

/**
 * Takes out of the entries those that repeat one made on another laptop. Each is matched to one at most, so two swords
 * bought here and one there make two.
 */
export function withoutDoubles(inForce: Entry[], causality: Causality): { entries: Entry[]; doubles: Map<Id, Double> } {
  const entries: Entry[] = [];
  const doubles = new Map<Id, Double>();
  const aliases = new Aliases();
  const events = new Map<number, Event[]>();
  const players = new Map<string, Entry>();
  for (const stored of inForce) {
    const entry = aliases.read(stored);
    const { repeats } = entry.content;
    const first = causality.firstRecorded(stored);
    // A correction after the merge must not turn one event into two, so what was first recorded is compared too.
    const keys = repeats === undefined ? [entry, aliases.read(first)].flatMap((one) => signatureOf(one) ?? []) : [];
    const event = keys
      .flatMap((key) => events.get(key) ?? [])
      .find(({ recordings }) => recordings.every((other) => causality.madeApart(other, first)));
    const answered = repeats ? inForce.find(({ slot, content }) => slot === repeats && !content.repeats) : undefined;
    const original = event?.original ?? (answered && aliases.read(answered));
    if (event || repeats) {
      event?.recordings.push(first);
      if (original) aliases.pair(entry, original);
      doubles.set(entry.slot, { entry, original });
      continue;
    }
    const counted = withoutKnownPlayers(entry, players, aliases, causality);
    const own = { original: entry, recordings: [first] };
    for (const key of new Set(keys)) events.set(key, [...(events.get(key) ?? []), own]);
    entries.push(counted);
  }
  return { entries, doubles };
}
