import { dequal } from 'dequal/lite';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { summaryOf } from '../play/run.ts';
import { findingsIn, NO_DOUBTS, type Doubts } from './doubts.ts';
import type { Answer, Entry } from './entry.ts';
import type { History } from './history.ts';
import {
  byPlace,
  bySlot,
  emptied,
  isEmpty,
  revisionsOf,
  sayTheSame,
  withStep,
  type Journal,
  type Revision,
  type Stamp,
} from './journal.ts';
import { answerToAll, questionsOf, requireFitting, type DoubleAnswer, type Question } from './questions.ts';
import { struckTwice } from './struck-twice.ts';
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
  /** Other laptops recorded the like. What matches counts once, unless the reviewer says that there were two. */
  double?: Question;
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

const STRUCK_TWICE = 'Two laptops each struck out a different recording of this battle, so neither counts.';

const questionsIn = ({ matching, folds: [{ state }] }: History): Question[] => questionsOf(matching, state);

function itemFor({ content: { title, at, request }, slot }: Entry): ReviewItem {
  return { slot, title, date: request?.battle?.date ?? at, details: [], ...NO_DOUBTS, canStrike: true, rivals: [] };
}

export function reviewOf(history: History): ReviewItem[] {
  const findings = findingsIn(history);
  const questions = questionsIn(history);
  const lost = struckTwice(history.matching);
  const asked = new Set([...findings.keys(), ...questions.map(({ slot }) => slot)]);
  const slots = [...bySlot(history.journal)].filter(([slot, all]) => all.length > 1 || asked.has(slot));
  return slots
    .map(([, revisions]) => ({ revisions, entry: revisions.at(-1) as Entry }))
    .sort((a, b) => byPlace(a.entry, b.entry))
    .flatMap(({ revisions, entry }) => {
      const doubles = questions
        .filter(({ slot }) => slot === entry.slot)
        .map((double) => ({ ...itemFor(entry), title: double.title, double }));
      if (lost.has(entry.slot)) return [{ ...itemFor(entry), objections: [STRUCK_TWICE], canStrike: false }];
      const contending = contenders(revisions);
      // Two copies that made the same correction have nothing to settle.
      const others = contending.filter((other) => !sayTheSame(other, entry));
      if (others.length === 0 && !findings.has(entry.slot)) return doubles;
      const rivals =
        others.length > 0 ? [contending.find((one) => sayTheSame(one, entry)) ?? entry, ...others].map(rivalOf) : [];
      const item = {
        ...itemFor(entry),
        details: detailsOf(entry, history.folds[0].entries),
        ...findings.get(entry.slot)?.doubts,
        canStrike: !isEmpty(entry),
        rivals,
      };
      return [item, ...doubles];
    });
}

/** The title, and the first reason why it is listed. */
export function reviewSentence({ title, double, rivals, held, objections, differs }: ReviewItem): string {
  if (double?.isDisputed) return `${title}: The two copies gave different answers to “the same, or two?”.`;
  if (double?.isWhole) return `${title}: Both copies have it, so it counts once. Is it the same, or two?`;
  if (double)
    return `${title}: Both copies have lines for it, and a line that matches counts once. Is it the same, or two?`;
  if (rivals.length > 0) return `${title}: The two copies changed it in different ways.`;
  return `${title}: ${held[0]?.because ?? objections[0] ?? differs}`;
}

/** An answer takes a new slot, named after its step. It folds nowhere, so any place will do. */
function answering(title: string, answer: Answer, { id, at }: Stamp): Revision {
  return { slot: id, place: 'a0', content: { ...emptied({ title, at }), answer }, cause: 'review' };
}

/** Answers "the same, or two?" line by line. */
export function answeredLines(history: History, stamp: Stamp, answer: Answer): Journal {
  const question = questionsIn(history).find(({ rows }) => rows.flat().some(({ id }) => answer.lines.includes(id)));
  // The second click of a double-click finds nothing left to ask.
  if (!question) return history.journal;
  if (!dequal(answerToAll(question, 'two').lines.sort(), answer.lines.toSorted()))
    refuse('These lines have changed meanwhile. Look at them again.');
  requireFitting(question, answer);
  const title = `Review ${question.title}`;
  return withStep(history.journal, stamp, title, [answering(title, answer, stamp)]);
}

/** Gives one answer for every line of a review item. */
export function answeredDouble(history: History, slot: Id, stamp: Stamp, word: DoubleAnswer): Journal {
  const question = questionsIn(history).find((one) => one.slot === slot);
  return question ? answeredLines(history, stamp, answerToAll(question, word)) : history.journal;
}

/** Lets an entry stand as it is or, given a rival revision, puts that one in its place, and in that of any other recording. */
export function reviewed(history: History, slot: Id, stamp: Stamp, rival?: Id): Journal {
  const revisions = revisionsOf(history.journal, slot);
  const chosen =
    (rival ? revisions.find(({ id }) => id === rival) : revisions.at(-1)) ??
    refuse('That entry is not in the chronicle.');
  const finding = rival ? undefined : findingsIn(history).get(slot);
  // The second click of a double-click finds nothing left to review.
  if (!finding && contenders(revisions).length < 2 && !struckTwice(history.matching).has(slot)) return history.journal;
  const content = finding ? { ...chosen.content, accepted: finding.hash } : chosen.content;
  const title = `Review ${content.title}`;
  const answer = rival && !isEmpty(chosen) ? history.matching?.preferring(slot) : undefined;
  return withStep(history.journal, stamp, title, [
    { slot, place: chosen.place, content, cause: 'review' },
    ...(answer ? [answering(title, answer, stamp)] : []),
  ]);
}
