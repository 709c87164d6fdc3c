import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { summaryOf } from '../play/run.ts';
import type { Double } from './doubles.ts';
import { findingsIn, NO_DOUBTS, type Doubts } from './doubts.ts';
import type { Content, Entry } from './entry.ts';
import type { History } from './history.ts';
import {
  byPlace,
  bySlot,
  isEmpty,
  revisionsOf,
  sayTheSame,
  withStep,
  type Journal,
  type Revision,
  type Stamp,
} from './journal.ts';
import { closesPeriod } from './placing.ts';
import { contenders } from './undo.ts';

/** One side of a clash between two copies of a campaign. */
interface Rival {
  id: Id;
  at: string;
  summary: string[];
}

/** An entry that no longer fits what came before it. The list is derived, so Undo and merging need not keep it. */
export interface ReviewItem extends Doubts {
  slot: Id;
  title: string;
  /** The day of the battle, or of writing. */
  date: string;
  /** What tells a battle from others of the same title. */
  details: string[];
  canStrike: boolean;
  /** The standing revision first. */
  rivals: Rival[];
  /** It seems to repeat an entry from another laptop, and does not count unless the reviewer says that there were two. */
  double?: Record<'counted' | 'uncounted', Omit<Rival, 'id'>>;
}

function detailsOf(entry: Entry, entries: Entry[]): string[] {
  const { title, request } = entry.content;
  if (!request?.battle) return [];
  const { date, scenario } = request.battle;
  const namesakes = entries.filter(({ content }) => content.title === title && content.request?.battle?.date === date);
  const which =
    namesakes.length > 1
      ? `battle ${namesakes.findIndex(({ slot }) => slot === entry.slot) + 1} of their ${namesakes.length} that day`
      : '';
  return [scenario, which].filter(Boolean);
}

function rivalOf(entry: Entry): Rival {
  const { parts, request } = entry.content;
  const summary = isEmpty(entry) ? ['Struck out'] : [...summaryOf(parts), ...(request?.note ? [request.note] : [])];
  return { id: entry.id, at: entry.step.at, summary };
}

/** A period that both laptops closed alike leaves nothing to ask. */
function questionOn({ entry, original }: Double): ReviewItem['double'] {
  if (!original || entry.content.repeats !== undefined) return undefined;
  const counted = { at: original.content.at, summary: rivalOf(original).summary };
  const uncounted = { at: entry.content.at, summary: rivalOf(entry).summary };
  return closesPeriod(entry) && counted.summary.join() === uncounted.summary.join()
    ? undefined
    : { counted, uncounted };
}

export function reviewOf(history: History): ReviewItem[] {
  const { journal, folds, doubles } = history;
  const findings = findingsIn(history);
  const slots = [...bySlot(journal)].filter(([slot, all]) => all.length > 1 || findings.has(slot) || doubles.has(slot));
  const contested = slots.map(([, revisions]) => ({ revisions, entry: revisions.at(-1) as Entry }));
  return contested
    .sort((a, b) => byPlace(a.entry, b.entry))
    .flatMap(({ revisions, entry }) => {
      const contending = contenders(revisions);
      // Two copies that made the same correction have nothing to settle.
      const others = contending.filter((other) => !sayTheSame(other, entry));
      const found = doubles.get(entry.slot);
      const double = found && questionOn(found);
      if (others.length === 0 && !findings.has(entry.slot) && !double) return [];
      const { title, at, request } = entry.content;
      const rivals =
        others.length > 0 ? [contending.find((one) => sayTheSame(one, entry)) ?? entry, ...others].map(rivalOf) : [];
      return {
        slot: entry.slot,
        title,
        date: request?.battle?.date ?? at,
        details: found ? [] : detailsOf(entry, folds[0].entries),
        ...(findings.get(entry.slot)?.doubts ?? NO_DOUBTS),
        canStrike: !isEmpty(entry),
        rivals,
        ...(double && { double }),
      };
    });
}

/** The title, and the first reason why it is listed. */
export function reviewSentence({ title, double, rivals, held, objections, differs }: ReviewItem): string {
  if (double) return `${title}: Both copies have it, so it counts once. Is it the same, or two?`;
  if (rivals.length > 0) return `${title}: The two copies changed it in different ways.`;
  return `${title}: ${held[0]?.because ?? objections[0] ?? differs}`;
}

export const DOUBLE_ANSWERS = ['same', 'instead', 'two'] as const;

/** Answers "the same, or two?". With `instead` they are the same, and this recording is the one that counts. */
export function answeredDouble(
  { journal, doubles }: History,
  slot: Id,
  stamp: Stamp,
  answer: (typeof DOUBLE_ANSWERS)[number],
): Journal {
  const { entry, original } = doubles.get(slot) ?? {};
  // The second click of a double-click finds nothing left to ask.
  if (!entry || !original || entry.content.repeats !== undefined) return journal;
  const revised = (id: Id, changes: Pick<Content, 'repeats'>, place?: string): Revision => {
    const stored = revisionsOf(journal, id).at(-1) as Entry;
    return { slot: id, place: place ?? stored.place, content: { ...stored.content, ...changes }, cause: 'review' };
  };
  const revisions =
    answer === 'instead'
      ? [revised(original.slot, { repeats: slot }), revised(slot, {}, original.place)]
      : [revised(slot, { repeats: answer === 'same' && original.slot })];
  return withStep(journal, stamp, `Review ${entry.content.title}`, revisions);
}

/** Lets an entry stand as it is or, given a rival revision, puts that one in its place. */
export function reviewed(history: History, slot: Id, stamp: Stamp, rival?: Id): Journal {
  const revisions = revisionsOf(history.journal, slot);
  const chosen =
    (rival ? revisions.find(({ id }) => id === rival) : revisions.at(-1)) ??
    refuse('That entry is not in the chronicle.');
  const finding = rival ? undefined : findingsIn(history).get(slot);
  // The second click of a double-click finds nothing left to review.
  if (!finding && contenders(revisions).length < 2) return history.journal;
  const content = finding ? { ...chosen.content, accepted: finding.hash } : chosen.content;
  return withStep(history.journal, stamp, `Review ${content.title}`, [
    { slot, place: chosen.place, content, cause: 'review' },
  ]);
}
