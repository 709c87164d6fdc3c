import { fingerprint } from '../base/hash.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { isCampaignWide, touchedThroughPlaces } from '../model/changes/dependents.ts';
import { concerned } from '../model/changes/index.ts';
import { changesIn, type Part } from '../model/part.ts';
import { withOwners } from '../model/state.ts';
import type { Draft } from '../play/request.ts';
import { obstacle, run, type Outcome } from '../play/run.ts';
import { whyNotWon } from '../play/winners.ts';
import type { Content, Entry } from './entry.ts';
import { CAMPAIGN, foldAll, historyHashOf, type Fold, type Origin } from './fold.ts';
import { emptied, isEmpty, revisionsOf, withStep, type Journal, type Revision, type Stamp } from './journal.ts';
import { placeDraft, type Placing } from './placing.ts';
import { reconciled, type Reconciled } from './reconcile.ts';
import { soundRules } from './rules-file.ts';

/** A campaign's journal, with folds of it that save starting again. The first is the present. */
export interface History extends Omit<Reconciled, 'entries'> {
  origin: Origin;
  journal: Journal;
  folds: [Fold, ...Fold[]];
}

const FOLDS_KEPT = 3;

/** The step before the last is folded on the way, so that the first Undo is as quick as any other. */
export function openHistory(origin: Origin, journal: Journal): History {
  const { entries, ...merged } = reconciled(origin, journal);
  const previous = foldAll(origin, entries.slice(0, -1));
  return { origin, journal, ...merged, folds: [foldAll(origin, entries, [previous]), previous] };
}

export function advanced({ origin, folds }: History, journal: Journal): History {
  const longest = folds.toSorted((a, b) => b.entries.length - a.entries.length);
  const { entries, ...merged } = reconciled(origin, journal);
  const fold = foldAll(origin, entries, longest);
  return {
    origin,
    journal,
    ...merged,
    folds: [fold, ...folds.filter((other) => other !== fold).slice(0, FOLDS_KEPT - 1)],
  };
}

/** Also keeps a fold that the next step is likely to want. */
export function withSpareFold({ folds: [present, ...older], ...history }: History, fold: Fold): History {
  return { ...history, folds: [present, ...older.slice(0, FOLDS_KEPT - 1), fold] };
}

export const changesHashOf = (parts: Part[]): number => fingerprint(changesIn(parts));

function touchesOf({ parts, world }: Outcome): Id[] {
  const changes = changesIn(parts);
  const ids = new Set([...parts.flatMap(({ who }) => who?.id ?? []), ...changes.flatMap(concerned)]);
  const holders = [...ids].flatMap((id) => world.holders.get(id) ?? []).flatMap((holder) => withOwners(world, holder));
  const touched = holders.flatMap(({ id, kind }) => (kind === 'character' ? [] : id));
  const throughPlaces = changes.flatMap((change) => touchedThroughPlaces(change, world));
  return [...new Set([...touched, ...throughPlaces]), ...(changes.some(isCampaignWide) ? [CAMPAIGN] : [])];
}

/** An entry in memory equals the same entry read from a file, which has no `undefined` and no negative zero. */
const asWritten = (content: Content): Content => JSON.parse(JSON.stringify(content)) as Content;

/** A new entry that was undone leaves its slot free. So does a fixture's battle however it went, as it has no other slot. */
export const leavesSlotFree = (present: Entry, { corrects, request }: Draft): boolean =>
  isEmpty(present) && (present.cause === 'undo' || (!corrects && request.battle?.fixture !== undefined));

/** A slot's winning revision, as a merge has left it: perhaps in another place, or with other ids. */
export function latestIn({ journal, folds, doubles }: History, slot: Id): Entry | undefined {
  const counted = folds[0].entries.find((entry) => entry.slot === slot);
  return counted ?? doubles.get(slot)?.entry ?? revisionsOf(journal, slot).at(-1);
}

export function placingFor(history: History, draft: Draft, at: string): Placing {
  const present = latestIn(history, draft.slot);
  return placeDraft(
    history.folds[0].entries,
    draft,
    at,
    present && leavesSlotFree(present, draft) ? undefined : present,
  );
}

/** The campaign as it stands where a draft goes. */
export const foldBefore = ({ origin, folds }: History, { before }: Placing): Fold => foldAll(origin, before, folds);

/**
 * Runs a draft where it belongs, and gives the journal with its entry. A draft for a slot in use corrects it.
 * `footnotes` are parts that only say something about the entry, such as who typed it.
 */
export function recorded(
  history: History,
  draft: Draft,
  stamp: Stamp,
  { reason, footnotes = [] }: { reason?: string; footnotes?: Part[] } = {},
): { journal: Journal; parts: Part[] } {
  const placing = placingFor(history, draft, stamp.at);
  const { place, moved } = placing;
  const fold = foldBefore(history, placing);
  const outcome = run(fold.state, draft);
  const { title, parts, inputs, world } = outcome;
  const earlier = revisionsOf(history.journal, draft.slot).findLast((entry) => !isEmpty(entry));
  const blocked = obstacle(outcome) ?? whyNotWon(draft.request.battle, earlier?.content.request?.battle);
  if (blocked) refuse(blocked);
  if (parts.length === 0 && draft.request.note.trim() === '')
    refuse('Nothing has changed, so there is nothing to record.');
  if (world.campaign.rules !== fold.state.campaign.rules) soundRules(world.campaign.rules);

  const present = revisionsOf(history.journal, draft.slot).at(-1);
  const touches = touchesOf(outcome);
  const at = present?.content.at ?? stamp.at;
  const content = asWritten({
    title,
    at,
    request: draft.request,
    inputs: Object.entries(inputs),
    ...(draft.throws.length > 0 && { throws: draft.throws }),
    parts: [...parts, ...footnotes],
    touches,
    changesHash: changesHashOf(parts),
    historyHash: historyHashOf(fold, touches),
    ...(present?.content.repeats === false && { repeats: false as const }),
  });
  const corrects = present !== undefined && !isEmpty(present);
  const revisions: Revision[] = [
    ...moved.map(({ slot, place, content }): Revision => ({ slot, place, content, cause: 'move' })),
    { slot: draft.slot, place, content, cause: corrects ? 'correct' : 'record', reason },
  ];
  return { journal: withStep(history.journal, stamp, corrects ? `Correct ${title}` : title, revisions), parts };
}

export function struck(journal: Journal, slot: Id, stamp: Stamp, reason: string): Journal {
  const present = revisionsOf(journal, slot).at(-1);
  if (!present || isEmpty(present)) refuse('That entry is not in the chronicle, or is struck out already.');
  const { place, content } = present;
  return withStep(journal, stamp, `Strike out ${content.title}`, [
    { slot, place, content: emptied(content), cause: 'strike', reason },
  ]);
}
