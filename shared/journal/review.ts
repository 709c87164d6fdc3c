import { dequal } from 'dequal/lite';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { summaryOf } from '../play/run.ts';
import { findingsIn, NO_DOUBTS, type Doubts } from './doubts.ts';
import type { Entry } from './entry.ts';
import type { History } from './history.ts';
import { byPlace, bySlot, isEmpty, revisionsOf, withStep, type Journal, type Stamp } from './journal.ts';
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
}

function detailsOf(entry: Entry, entries: Entry[]): string[] {
  const { title, request } = entry.content;
  if (!request?.battle) return [];
  const { date, scenario } = request.battle;
  const twins = entries.filter(({ content }) => content.title === title && content.request?.battle?.date === date);
  const which = twins.length > 1 ? `battle ${twins.indexOf(entry) + 1} of their ${twins.length} that day` : '';
  return [scenario, which].filter(Boolean);
}

function rivalOf(entry: Entry): Rival {
  const { parts, request } = entry.content;
  const summary = isEmpty(entry) ? ['Struck out'] : [...summaryOf(parts), ...(request?.note ? [request.note] : [])];
  return { id: entry.id, at: entry.step.at, summary };
}

/** Two copies that made the same correction have nothing to settle. */
const sayTheSame = ({ content: a }: Entry, { content: b }: Entry): boolean =>
  dequal(a.request, b.request) && dequal(a.parts, b.parts);

export function reviewOf(history: History): ReviewItem[] {
  const { journal, folds } = history;
  const findings = findingsIn(history);
  const slots = [...bySlot(journal).values()].filter((all) => all.length > 1 || findings.has(all[0]?.slot ?? ''));
  const contested = slots.map((revisions) => ({ revisions, entry: revisions.at(-1) as Entry }));
  return contested
    .sort((a, b) => byPlace(a.entry, b.entry))
    .flatMap(({ revisions, entry }) => {
      const contending = contenders(revisions);
      const others = contending.filter((other) => !sayTheSame(other, entry));
      if (others.length === 0 && !findings.has(entry.slot)) return [];
      const { title, at, request } = entry.content;
      const rivals =
        others.length > 0 ? [contending.find((one) => sayTheSame(one, entry)) ?? entry, ...others].map(rivalOf) : [];
      return {
        slot: entry.slot,
        title,
        date: request?.battle?.date ?? at,
        details: detailsOf(entry, folds[0].entries),
        ...(findings.get(entry.slot)?.doubts ?? NO_DOUBTS),
        canStrike: !isEmpty(entry),
        rivals,
      };
    });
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
