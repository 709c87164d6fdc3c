import { attempt, refuse } from '../base/refusal.ts';
import { dayText, series } from '../base/words.ts';
import { draftOf, requireCurrent } from '../journal/drafting.ts';
import type { Entry } from '../journal/entry.ts';
import { advanced, foldBefore, latestIn, placingFor, recorded, type History } from '../journal/history.ts';
import { isEmpty, type Stamp } from '../journal/journal.ts';
import { picturesInUse, picturesNamedIn } from '../journal/pictures.ts';
import { reviewOf } from '../journal/review.ts';
import { requireTellersFought } from '../journal/stories.ts';
import type { Part } from '../model/part.ts';
import { nameIn, type State } from '../model/state.ts';
import { overridesIn } from '../play/confirmations.ts';
import { partiesTo } from '../play/parties.ts';
import type { Draft } from '../play/request.ts';
import { run, type Outcome } from '../play/run.ts';
import { checkedDraft } from '../play/shared-draft.ts';
import { sendersOf } from './edition.ts';
import { footnoteFor } from './footnote.ts';
import { bearsOut, likeGame, withReport } from './games.ts';
import type { Errand, Report } from './queue.ts';
import { asSentBy, whyNotSend } from './sending.ts';
import { seenBy } from './slip.ts';

/** What the laptop supplies. */
export interface Desk {
  today: string;
  stamp(): Stamp;
}

/** An errand that its senders may do, run against the campaign. */
export interface Examined {
  draft: Draft;
  footnotes: Part[];
  /** Where the draft belongs, and what it does there. */
  before: State;
  outcome: Outcome;
  /** Whether it comes out for each sender as it did at home. */
  isAsSeen: boolean;
  /** What the organiser should weigh first. */
  doubts: string[];
  /** Players whom it concerns, and who have not sent it. */
  unheard: string[];
  /** The campaign with it accepted, or else why it cannot be. */
  after?: History;
  obstacle?: string;
}

export function entryFor(history: History, { reports: [{ draft }] }: Errand): Entry | undefined {
  const entry = latestIn(history, draft.slot);
  return entry && !isEmpty(entry) ? entry : undefined;
}

/** The reports that the chronicle does not have yet. */
export function freshReports(history: History, errand: Errand): Report[] {
  const entry = entryFor(history, errand);
  return errand.reports.filter(({ sender }) => !entry || !sendersOf(entry).includes(sender.id));
}

const stateFor = (history: History, draft: Draft, at: string): State =>
  foldBefore(history, placingFor(history, draft, at)).state;

/** A game keeps its slot when a player enters it again, so one that was accepted may not be the one that is pasted. */
export function doubtsOfAccepted(history: History, errand: Errand, desk: Desk): string[] {
  const entry = entryFor(history, errand);
  const isAlone = entry?.cause === 'record' && sendersOf(entry).length === 1;
  const differing = errand.reports.filter(({ draft, sender }) => {
    if (!draft.request.battle) return false;
    const accepted = draftOf(history, draft.slot);
    const world = stateFor(history, accepted, desk.stamp().at);
    const sent = (): Draft => asSentBy(world, sender.id, draft, desk.today);
    return !attempt(() => bearsOut(world, accepted, sent(), sender.id, isAlone)).value;
  });
  return differing.map(
    ({ sender }) => `${sender.name}’s report differs from the chronicle. If the report is right, correct the entry.`,
  );
}

/** One report by itself, held to all that a phone is held to. */
function admitted(
  history: History,
  report: Report,
  today: string,
  at: string,
): Report & { footnote: Part; outcome: Outcome } {
  const { id, name } = report.sender;
  const player = history.folds[0].state.holders.get(id);
  if (player?.kind !== 'player' || player.withdrawn) refuse(`${name} is not playing in this campaign.`);
  const world = stateFor(history, report.draft, at);
  const draft = asSentBy(world, id, report.draft, today);
  requireTellersFought(history, draft);
  const pictures = picturesNamedIn(draft.request);
  if (pictures.some((picture) => !picturesInUse(history.journal).has(picture))) refuse('A slip cannot add a picture.');
  const outcome = run(world, draft);
  if (overridesIn(outcome).length > 0) refuse(whyNotSend(id, draft, outcome) as string);
  return { ...report, draft, outcome, footnote: footnoteFor(world, { ...report, draft }, report.draft.throws) };
}

function doubtsOfPlacing(history: History, after: History, draft: Draft, at: string): string[] {
  const { entries } = history.folds[0];
  const isEarlier = !draft.corrects && placingFor(history, draft, at).before.length < entries.length;
  const upsets = (isEarlier || draft.corrects) && reviewOf(after).length > reviewOf(history).length;
  return [
    isEarlier ? 'It was played before entries that are in the chronicle, and goes before them.' : [],
    upsets ? 'Later entries would come out differently, and be listed for review.' : [],
  ].flat();
}

function doubtOfRepeating(history: History, report: Report): string[] {
  const { title, request } = likeGame(history.folds[0].entries, report)?.content ?? {};
  const date = request?.battle?.date;
  return date ? [`${title} of ${dayText(date)} may be the same game. Accept this only if they played twice.`] : [];
}

/** A planned game's slot is free again once it is struck out, so the slip that was struck out fits it too. */
function doubtOfStriking(history: History, { slot }: Draft): string[] {
  const latest = latestIn(history, slot);
  const isStruck = latest && isEmpty(latest) && latest.cause !== 'undo';
  return isStruck ? ['This game was struck out or removed. Accepting puts it back in the chronicle.'] : [];
}

/** Refuses what a sender may not do. What merely no longer fits the campaign has an obstacle. */
export function examined(history: History, errand: Errand, desk: Desk): Examined {
  const stamp = desk.stamp();
  const entry = entryFor(history, errand);
  const reports = errand.isArrival
    ? []
    : freshReports(history, errand).map((one) => admitted(history, one, desk.today, stamp.at));
  const [first = errand.reports[0], ...others] = reports;
  const doubts = reports
    .filter(({ isRevised }) => isRevised)
    .map(({ sender }) => `${sender.name} sent this more than once, differently. The latest is shown.`);
  let draft = entry ? draftOf(history, entry.slot) : first.draft;
  for (const { sender, draft: report } of entry ? [first, ...others] : others) {
    const both = withReport(stateFor(history, report, stamp.at), draft, report);
    draft = checkedDraft(both.draft, undefined);
    if (both.disputed.length > 0)
      doubts.push(
        `The reports differ, and the earlier one is shown. ${sender.name} says: ${both.disputed.join('; ')}.`,
      );
  }
  requireCurrent(history.journal, draft);

  const before = stateFor(history, draft, stamp.at);
  const outcome = run(before, draft);
  const own = errand.isArrival ? [footnoteFor(before, first, [])] : reports.map(({ footnote }) => footnote);
  const footnotes = [...(entry?.content.parts.filter(({ typists }) => typists) ?? []), ...own];
  const heard = footnotes.map(({ fromHome }) => fromHome);
  const parties = entry ? [] : partiesTo(before, draft, outcome);
  const unheard = parties.filter((id) => !heard.includes(id)).map((id) => nameIn(outcome.world, id));
  const reason = entry && `${series(reports.map(({ sender }) => sender.name))} reported it from home`;
  const { value: after, problem: obstacle } = attempt(() =>
    advanced(history, recorded(history, draft, stamp, { footnotes, reason }).journal),
  );
  if (entry && sendersOf(entry).length === 0) doubts.push('This game was recorded at the club. Accepting corrects it.');
  if (!entry) doubts.push(...doubtOfStriking(history, draft), ...doubtOfRepeating(history, first));
  if (after) doubts.push(...doubtsOfPlacing(history, after, draft, stamp.at));
  const isAsSeen = reports.every((one) => seenBy(one.sender.id, one.draft, one.outcome) === one.seen);
  return { draft, footnotes, before, outcome, isAsSeen, doubts, unheard, after, obstacle };
}
