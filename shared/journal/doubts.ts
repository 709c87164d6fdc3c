import { fingerprint } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { difference, sameName } from '../base/words.ts';
import type { Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import { kindOf } from '../play/deeds/index.ts';
import { playOrder } from '../play/request.ts';
import { obstacle, run, summaryOf } from '../play/run.ts';
import { deadEnd } from './dead-end.ts';
import { requestOf, type Entry } from './entry.ts';
import { emptyFold, foldEntry, type Fold, type HeldPart } from './fold.ts';
import { changesHashOf, type History } from './history.ts';
import { standsAsReviewed } from './let-stand.ts';
import { Absentees, handedOut, missedBattle, overrulings } from './oversights.ts';

/** How an entry fits a history that has changed since it was recorded. */
export interface Doubts {
  /** What it recorded that does not count, by reason. */
  held: { because: string; summary: string[] }[];
  /** Why else it could not be recorded as it stands. */
  objections: string[];
  /** What still counts that a replay would not give, and what a replay would give instead. */
  was: string[];
  now: string[];
  /** Why it is listed, if nothing is held back and nothing objected. */
  differs?: string;
  /** How much of it is in force. Letting it stand leaves that as it is. */
  counts: 'all' | 'some' | 'none';
  canReopen: boolean;
}

export const NO_DOUBTS: Doubts = { held: [], objections: [], was: [], now: [], counts: 'all', canReopen: true };

function outOfOrder(world: World, { content }: Entry): string[] {
  const battle = content.request?.battle;
  return (battle?.sides ?? []).flatMap(({ force: id }) => {
    const force = id && world.holders.get(id);
    const late = battle && force && force.kind === 'force' && (force.lastBattle ?? '') > playOrder(battle);
    return late ? `It stands after a later battle of ${force.name}. Reopen and save it to put it in order.` : [];
  });
}

/** A form also holds what its user left alone, so its replay would only offer to put back other people's edits. */
function isEdit({ content: { request, parts } }: Entry): boolean {
  const forms = request?.deeds.every((deed) => kindOf(deed).restates);
  const enlists = parts.some(({ changes }) => changes.some(({ kind }) => kind === 'enlist'));
  return Boolean(forms) && !request?.battle && !enlists;
}

interface Replay {
  objections: string[];
  was: string[];
  now: string[];
  /** A hash of the changes that a replay gives, if they are not the entry's own. */
  changesHash?: number;
  /** The first answer that a replay gives and the entry did not. */
  newAnswer?: string;
  /** Why reopening it would lead nowhere. */
  cannotReopen?: string;
  /** The objection that is only a question, which reopening it would ask. */
  question?: string;
}

const answersIn = (parts: Part[]): string[] =>
  parts.flatMap(({ lines }) => lines.flatMap(({ kind, text }) => (kind === 'answer' ? text : [])));

function whyDifferent({ objections, was, now, newAnswer }: Replay): string | undefined {
  if (objections.length > 0 || was.length + now.length === 0) return undefined;
  return `It would now come out differently${newAnswer ? `, with the answer “${newAnswer}”` : ''}.`;
}

function replay(world: World, entry: Entry, held: HeldPart[], excused: Id[], overruling: string[]): Replay {
  const request = requestOf(entry);
  const { inputs = [], parts, changesHash } = entry.content;
  if (!request) return { objections: [], was: [], now: [] };
  const outcome = run(world, { slot: entry.slot, request, inputs: Object.fromEntries(inputs), throws: [] });
  const blocked = obstacle(outcome);
  const stumbles = {
    objections: [blocked ?? [], outOfOrder(world, entry), missedBattle(world, entry, excused), overruling].flat(),
    cannotReopen: deadEnd(world, request, outcome),
    question: outcome.problems.length === 0 ? blocked : undefined,
  };
  const replayed = changesHashOf(outcome.parts);
  if (replayed === changesHash || isEdit(entry)) return { ...stumbles, was: [], now: [] };
  const inForce = parts.filter((part) => !held.some((one) => one.part === part));
  const was = [...summaryOf(parts), ...handedOut(world, inForce)];
  const now = [...summaryOf(outcome.parts), ...handedOut(world, outcome.parts)];
  // A name that two laptops typed in different ways is no difference.
  if (sameName(was.join(), now.join())) return { ...stumbles, was: [], now: [], changesHash: replayed };
  const [newAnswer] = difference(answersIn(outcome.parts), answersIn(parts));
  return { ...stumbles, was: difference(was, now), now: difference(now, was), changesHash: replayed, newAnswer };
}

/** Saved files hold this as `accepted`. It takes in no wording, or a reworded sentence would undo a review. */
function hashOf({ content }: Entry, held: HeldPart[], { objections, changesHash }: Replay): number {
  return fingerprint([held.map(({ part }) => content.parts.indexOf(part)), objections.length, changesHash]);
}

/** Says each thing once: a replay mostly stumbles over what is held back already. */
function doubtsOf({ content }: Entry, parts: HeldPart[], replayed: Replay): Doubts {
  const { objections, was, now, cannotReopen, question } = replayed;
  const reasons = [...new Set(parts.map(({ because }) => because))];
  const inForce = content.parts.some((part) => part.changes.length > 0 && !parts.some((one) => one.part === part));
  const held = reasons.map((because) => {
    const summary = summaryOf(parts.filter((one) => one.because === because).map(({ part }) => part));
    return {
      because,
      summary: summary.length > 0 ? summary : [inForce ? 'the part that depends on this' : content.title],
    };
  });
  const counts = parts.length === 0 ? 'all' : inForce ? 'some' : 'none';
  const others = cannotReopen === undefined ? objections : counts === 'none' ? [] : [cannotReopen];
  const said = counts === 'none' ? [...reasons, question] : reasons;
  return {
    held,
    objections: others.filter((objection) => !said.includes(objection)),
    was: difference(was, summaryOf(parts.map(({ part }) => part))),
    now,
    differs: held.length > 0 ? undefined : whyDifferent(replayed),
    counts,
    canReopen: cannotReopen === undefined,
  };
}

interface Finding {
  doubts: Doubts;
  hash: number;
}

/** The last replay of each entry, and the history that it met, so that a Record does not repeat them all. */
const replays = new WeakMap<Entry, Finding & { past: string }>();

/** Only entries whose history has changed are replayed. */
export function findingsIn({ origin, journal, trimmed, folds: [present] }: History): Map<Id, Finding> {
  const open = new Map<Id, Finding>();
  const fold: Fold = emptyFold(origin);
  const absentees = new Absentees(journal);
  const overruled = overrulings(journal, present.entries);
  for (const [index, entry] of present.entries.entries()) {
    const { slot, content } = entry;
    const overruling = [overruled.get(slot) ?? []].flat();
    if (!present.stale.has(slot) && !present.held.has(slot) && overruling.length === 0) continue;
    const excused = absentees.excusedFrom(entry);
    const held = present.held.get(slot) ?? [];
    const past = [
      present.stale.get(slot),
      ...excused,
      ...overruling,
      ...held.map(({ part, because }) => content.parts.indexOf(part) + because),
    ].join();
    let known = replays.get(entry);
    if (known?.past !== past) {
      for (const earlier of present.entries.slice(fold.entries.length, index)) foldEntry(fold, earlier);
      const replayed = trimmed.has(slot)
        ? { objections: overruling, was: [], now: [] }
        : replay(fold.state, entry, held, excused, overruling);
      known = { past, doubts: doubtsOf(entry, held, replayed), hash: hashOf(entry, held, replayed) };
      replays.set(entry, known);
    }
    const { objections, was, now } = known.doubts;
    if ([held, objections, was, now].flat().length === 0 || content.accepted === known.hash) continue;
    if (!standsAsReviewed(journal, entry)) open.set(slot, known);
  }
  return open;
}
