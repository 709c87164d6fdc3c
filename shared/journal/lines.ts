import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import { createdBy, likenessOf, valuesSetBy, type Change } from '../model/changes/index.ts';
import type { Part } from '../model/part.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { unnamedBy } from '../play/deeds/index.ts';
import { withIds } from './aliases.ts';
import { itemised } from './bills.ts';
import type { Entry } from './entry.ts';
import { enlistsPlayer } from './known-players.ts';
import { closesPeriod } from './placing.ts';

/** One thing that happened at the table, as one entry has it: a battle, a recruit, a purchase, a bonus. */
export interface Line {
  /** Its slot, a slash, and what tells it from the entry's other lines. */
  id: string;
  slot: Id;
  parts: Part[];
  /** What two recordings of it have in common. Their dice, prices and spelling may differ. */
  likeness: unknown;
  /** The id of the chief thing that it creates. */
  brings?: Id;
  /** For a piece of a recruit's kit, the recruit's line. */
  comesWith?: Line;
  /** A battle or the close of a period, which is all of its entry. */
  isWhole?: boolean;
}

/** An entry's lines in order, among the parts that are no line because they do no harm when they count twice. */
export type Piece = Line | Part;

export const isLine = (piece: Piece): piece is Line => 'likeness' in piece;

export const slotOfLine = (id: string): Id => id.slice(0, id.indexOf('/'));

/** A battle or a close is known by what it was, whatever came of it. */
export function wholeLikeness(entry: Entry): unknown {
  const battle = entry.content.request?.battle;
  if (!battle) return closesPeriod(entry) ? 'period' : undefined;
  return [battle.date, battle.sides.map(({ force, name, result }) => [force ?? name, result])];
}

/** Equal for two likenesses that differ only in the order of their lists or the case of their words. */
export function keyOf(likeness: unknown, ids: ReadonlyMap<Id, Id>): string {
  if (typeof likeness === 'string') return ids.get(likeness) ?? likeness;
  if (typeof likeness !== 'object' || likeness === null) return String(likeness);
  const inner = Array.isArray(likeness)
    ? likeness.map((one) => folded(keyOf(one, ids)))
    : Object.entries(likeness).map(([key, one]) => `${key} ${folded(keyOf(one, ids))}`);
  return `(${inner.sort().join('|')})`;
}

/** The changes that would do harm if they counted twice. */
const addedBy = ({ changes }: Part): Change[] =>
  changes.filter((change) => !valuesSetBy(change) && !enlistsPlayer(change));

/** A part is known by the things that it names, and only if it names none, by all that it changes. */
function lineOf(slot: Id, part: Part, position: number): Piece {
  const changes = addedBy(part);
  if (changes.length === 0) return part;
  const created = changes.flatMap(createdBy).map(({ id }) => id);
  const isIncidental = (change: Change): boolean => created.includes(createdBy(change)[0]?.owner ?? '');
  const named = changes.filter((change) => likenessOf(change) && !isIncidental(change));
  const likeness =
    named.length > 0 ? named.map(likenessOf) : withIds(changes, new Map(created.map((id) => [id, ''] as const)));
  const brings = named.flatMap(createdBy)[0]?.id;
  return { id: `${slot}/${brings ?? position}`, slot, parts: [part], likeness, brings };
}

/** A recruit who was given no name is called after their type, so only their number and kit tell them from another. */
function unnamedLikeness({ changes: [first] }: Part): unknown {
  if (first?.kind !== 'enlist' || first.holder.kind !== 'character') return undefined;
  const { force, type, counters, items } = first.holder;
  return { force, type, counters, items: items.map(({ name }) => name) };
}

function takenApart(entry: Entry, rules: RuleSet): Piece[] {
  const { slot, content } = entry;
  const likeness = wholeLikeness(entry);
  if (likeness) return [{ id: `${slot}/`, slot, parts: content.parts, likeness, isWhole: true }];
  const unnamed = content.request?.deeds.flatMap(unnamedBy) ?? [];
  return itemised(content.parts, rules).flatMap(({ part, kit }, position): Piece[] => {
    const piece = lineOf(slot, part, position);
    if (!isLine(piece)) return [piece];
    const isUnnamed = unnamed.includes(piece.brings ?? '');
    const line = isUnnamed ? { ...piece, likeness: unnamedLikeness(content.parts[position] as Part) } : piece;
    return [line, ...kit.map((item) => ({ ...lineOf(slot, item, position), comesWith: line }))];
  });
}

const known = new WeakMap<Entry, { roles: RuleSet['roles']; pieces: Piece[] }>();

/** Of the rules, only the roles matter: they say which recruits are groups, and so pay for each member. */
export function piecesOf(entry: Entry, rules: RuleSet): Piece[] {
  const last = known.get(entry);
  if (last?.roles === rules.roles) return last.pieces;
  const pieces = takenApart(entry, rules);
  known.set(entry, { roles: rules.roles, pieces });
  return pieces;
}

export const linesOf = (entry: Entry, rules: RuleSet): Line[] => piecesOf(entry, rules).filter(isLine);
