import { valueHash } from '../base/hash.ts';
import { attempt, refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { series } from '../base/words.ts';
import { openHistory, type History } from '../journal/history.ts';
import type { Journal } from '../journal/journal.ts';
import { differencesBetween, type Difference } from '../model/differences.ts';
import type { Part } from '../model/part.ts';
import { patchBetween, patched, stateAfter, type Patch } from '../model/patch.ts';
import { playerOwning } from '../play/parties.ts';
import type { Draft } from '../play/request.ts';
import { slipsIn } from './code.ts';
import { doubtsOfAccepted, entryFor, examined, freshReports, type Desk, type Examined } from './examining.ts';
import { queueOf, type Errand } from './queue.ts';

/** A doubtful item can be accepted by itself. A stale one can only be opened as a draft. */
export type Standing = 'clean' | 'doubtful' | 'stale' | 'refused' | 'done';

export interface InboxItem {
  key: string;
  standing: Standing;
  title: string;
  senders: string[];
  /** Why it is not clean. */
  reasons: string[];
  /** What its senders did before it and is still to be accepted, earliest first. */
  needs: string[];
  /** How its senders' forces have changed since their edition, if that may be why it differs. */
  since: Difference[];
  shown?: Pick<Examined, 'draft' | 'footnotes' | 'unheard'> & {
    parts: Part[];
    /** From today's campaign to the one that has it. */
    patch: Patch;
    /** A hash of the parts, which accepting hands back. */
    seen: number;
  };
}

export interface Inbox {
  items: InboxItem[];
  /** A sentence for each slip that cannot be read. */
  unread: string[];
}

/** What the organiser has pasted, and the keys of the items that are put aside. */
export interface Paste {
  campaign: Id;
  text: string;
  aside: string[];
}

function read({ folds }: History, { campaign, text, aside }: Paste): { errands: Errand[]; unread: string[] } {
  const found = slipsIn(text);
  const unread = found.flatMap(({ value, problem }, index) => {
    if (value?.campaign === campaign) return [];
    const why = value ? `It is from ${value.sender.name}, for another campaign.` : problem;
    return `${found.length > 1 ? `Slip ${index + 1} of ${found.length}` : 'The slip'} was not read. ${why}`;
  });
  const slips = found.flatMap(({ value }) => (value?.campaign === campaign ? value : []));
  return { errands: queueOf(folds[0].state, slips).filter(({ key }) => !aside.includes(key)), unread };
}

function changedSince({ origin, journal, folds: [{ state: now }] }: History, { reports }: Errand): Difference[] {
  return reports.flatMap(({ sender, edition }) => {
    const known = journal.filter(({ step }) => step.at <= edition);
    const { holders } = openHistory(origin, known).folds[0].state;
    const put = [...holders.values()].filter(({ id }) => playerOwning(now, id) === sender.id);
    return differencesBetween(patched(now, { campaign: {}, put, dropped: [] }), now);
  });
}

function reasonsFor({ obstacle, isAsSeen, doubts, unheard, draft }: Examined): string[] {
  return [
    obstacle ?? [],
    obstacle || isAsSeen ? [] : 'It now comes out differently from how it did at home.',
    doubts,
    unheard.length > 0 && !draft.request.battle
      ? `It concerns ${series(unheard)} too, and you would agree for them.`
      : [],
  ].flat();
}

/** Runs each step after those above it, as if all that can be accepted were. */
export function inboxOf(today: History, paste: Paste, desk: Desk): Inbox {
  const { errands, unread } = read(today, paste);
  const items = new Map<string, InboxItem>();
  let history = today;
  for (const errand of errands) {
    const { key, reports } = errand;
    const senders = reports.map(({ sender }) => sender.name);
    const item = { key, senders, reasons: [], needs: [], since: [] };
    if (freshReports(history, errand).length === 0) {
      const title = entryFor(history, errand)?.content.title ?? '';
      items.set(key, { ...item, standing: 'done', title, reasons: doubtsOfAccepted(history, errand, desk) });
      continue;
    }
    const earlier = errand.after.flatMap((one) => items.get(one) ?? []).filter(({ standing }) => standing !== 'done');
    const failed = earlier.filter(({ standing }) => standing === 'stale' || standing === 'refused');
    const follows = failed.map(({ title }) => `It follows “${title}”, which cannot be accepted as it is.`);
    const { value, problem } = attempt(() => examined(history, errand, desk));
    if (!value) {
      items.set(key, {
        ...item,
        standing: 'refused',
        title: `A step by ${series(senders)}`,
        reasons: [problem, ...follows],
      });
      continue;
    }
    const { draft, footnotes, unheard, outcome, after } = value;
    const reasons = [...reasonsFor(value), ...follows];
    const needs = earlier.flatMap((one) => (failed.includes(one) ? one.needs : [...one.needs, one.key]));
    const patch = patchBetween(today.folds[0].state, stateAfter(value.before, outcome.world));
    items.set(key, {
      ...item,
      standing: !after ? 'stale' : reasons.length > 0 ? 'doubtful' : 'clean',
      title: outcome.title,
      reasons,
      needs: [...new Set(needs)],
      since: value.isAsSeen ? [] : changedSince(today, errand),
      shown: { draft, footnotes, unheard, parts: outcome.parts, patch, seen: valueHash(outcome.parts) },
    });
    history = after ?? history;
  }
  return { items: [...items.values()], unread };
}

/** The journal with these items, each as a step of its own. Unless all come out as they were shown, none is taken. */
export function withAccepted(today: History, paste: Paste, seen: Map<string, number>, desk: Desk): Journal {
  const chosen = read(today, paste).errands.filter(({ key }) => seen.has(key));
  return chosen.reduce((history, errand) => {
    if (freshReports(history, errand).length === 0) return history;
    const { after, outcome } = examined(history, errand, desk);
    if (after && valueHash(outcome.parts) === seen.get(errand.key)) return after;
    return refuse(
      `“${outcome.title}” no longer comes out as it was shown. Accept or put aside what is above it, and look again.`,
    );
  }, today).journal;
}

/** An item for the organiser to finish by hand, with what its entry is to say of where it came from. */
export function asDraft(today: History, paste: Paste, key: string, desk: Desk): { draft: Draft; footnotes: Part[] } {
  const errand = read(today, paste).errands.find((one) => one.key === key);
  if (!errand || freshReports(today, errand).length === 0) refuse('That has been accepted already.');
  return examined(today, errand, desk);
}
