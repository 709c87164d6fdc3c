import { refuse } from '../base/refusal.ts';
import { conform, id, natural, whole, type Id } from '../base/schemas.ts';
import { series } from '../base/words.ts';
import { z } from '../base/zod.ts';
import { part, type Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import type { DraftEdit } from './draft-edits.ts';
import { playerOwning, playersInBattle } from './parties.ts';
import { draft, type Draft } from './request.ts';
import type { Outcome } from './run.ts';

/** What the service knows of a draft besides what it says. */
const progress = z.object({
  /** Counts its edits, so that a window can tell that it has missed one. */
  revision: natural,
  /** The latest batches of edits, each after its sender's name, so that one which is sent twice counts once. */
  batches: z.array(z.string()),
  /** The player who started it on a phone. */
  startedBy: z.optional(id),
  /** The organiser or another player has put something into it since. */
  hasOtherHands: z.optional(z.boolean()),
  /** Which player last typed the result, and each die or answer by its path. The rest is the organiser's. */
  typedBy: z.record(z.string(), id),
  /** For each player who has confirmed, a hash of the summary that they saw. */
  confirmed: z.record(id, whole),
  /** Those for whom the organiser confirmed. */
  spokenFor: z.optional(z.array(id)),
  /** Everyone who must confirm, once anyone has. */
  parties: z.array(id),
  /** The last player who was asked to agree and would not. */
  declinedBy: z.optional(id),
  /** It is a correction, made of what these players typed too late for the entry. */
  proposedBy: z.optional(z.array(id)),
  /** It was opened from a slip, and its entry is to say so. */
  footnotes: z.optional(z.array(part)),
});
export type Progress = z.infer<typeof progress>;

export const NO_PROGRESS: Progress = { revision: 0, batches: [], typedBy: {}, confirmed: {}, parties: [] };

/** A draft's file. One of format 1 has no progress. */
export const draftFile = z.extend(draft, { progress: z.optional(progress) });

export interface SharedDraft {
  draft: Draft;
  progress: Progress;
}

const MOST_DRAFT_LETTERS = 500_000;

/** A draft that has had edits from outside. A player's must not be able to fill the laptop's disk. */
export function checkedDraft(edited: Draft, player: Id | undefined): Draft {
  if (player && JSON.stringify(edited).length > MOST_DRAFT_LETTERS) refuse('That is too much for one entry.');
  return conform(draft, edited, 'That cannot be taken');
}

/** What a window shows of a draft's progress. */
export interface DraftStatus extends Pick<Progress, 'revision' | 'startedBy' | 'declinedBy' | 'proposedBy'> {
  /** Whether any phone has had a hand in it. */
  isShared: boolean;
  confirmed: Id[];
  parties: Id[];
}

/** Tells windows of a change to a draft: the whole of it, or the edits since its last revision. With neither, it has gone. */
export interface DraftNews {
  slot: Id;
  status?: DraftStatus;
  draft?: Draft;
  edits?: DraftEdit[];
  /** Why it has gone, if it was neither recorded nor thrown away. */
  why?: string;
}

export function statusOf(progress: Progress): DraftStatus {
  const { revision, startedBy, typedBy, confirmed, parties, declinedBy, proposedBy } = progress;
  const isShared = startedBy !== undefined || Object.keys({ ...typedBy, ...confirmed }).length > 0;
  return { revision, startedBy, isShared, confirmed: Object.keys(confirmed), parties, declinedBy, proposedBy };
}

/** The players who may fill a draft in. */
export function typistsOf(world: World, { draft, progress }: SharedDraft): Id[] {
  if (draft.corrects) return [];
  if (draft.request.battle) return playersInBattle(world, draft);
  return [progress.startedBy ?? playerOwning(world, draft.request.page?.force) ?? []].flat();
}

/** The players whose phones are sent a draft: those who fill it in, and those who are asked to agree to it. */
export const readersOf = (world: World, shared: SharedDraft): Id[] => [
  ...typistsOf(world, shared),
  ...shared.progress.parties,
];

const BATCHES_KEPT = 20;

const senderOf = (player?: Id): string => `${player ?? ''} `;

export const hasBatch = ({ batches }: Pick<Progress, 'batches'>, batch: Id, player?: Id): boolean =>
  batches.includes(senderOf(player) + batch);

/**
 * Each sender's are counted apart, so that however much others type, a phone that slept finds its last one known.
 * Their first is always kept, since it could start the draft again.
 */
export function withBatch({ batches }: Progress, batch: Id, player?: Id): Progress['batches'] {
  const stale = batches.filter((known) => known.startsWith(senderOf(player))).slice(1, 1 - BATCHES_KEPT);
  return [...batches.filter((known) => !stale.includes(known)), senderOf(player) + batch];
}

const RESULT = 'result';

/** Notes who made these edits. With no player, it was the organiser. */
export function withTypist(typedBy: Progress['typedBy'], edits: DraftEdit[], player?: Id): Progress['typedBy'] {
  const typed = new Map(Object.entries(typedBy));
  for (const { path } of edits) {
    const what = path[0] === 'inputs' ? path[1] : path[0] === 'battle' && path.at(-1) === RESULT ? RESULT : undefined;
    if (what === undefined) continue;
    if (player) typed.set(what, player);
    else typed.delete(what);
  }
  return Object.fromEntries(typed);
}

/** For the chronicle: what each player typed on a phone. The rest was typed on the laptop. */
export function whoTypedWhat({ progress }: SharedDraft, { sections, inputs, world }: Outcome): Part[] {
  const { typedBy, startedBy, confirmed, spokenFor = [] } = progress;
  const nameOf = (player: Id): string => world.holders.get(player)?.name ?? 'A player';
  const players = new Set([startedBy ?? [], Object.values(typedBy), Object.keys(confirmed)].flat());
  const texts = [...players].flatMap((player) => {
    const own = Object.keys(inputs).filter((path) => typedBy[path] === player);
    const subjects = sections.filter(({ key }) => own.some((path) => path.startsWith(`${key}/`)));
    const names = [...new Set(subjects.flatMap(({ part }) => part.who?.name ?? []))];
    const typed = [
      typedBy[RESULT] === player ? 'the result' : [],
      names.length > 0 ? `the dice and answers of ${series(names)}` : [],
    ].flat();
    const isSpokenFor = player in confirmed && spokenFor.includes(player);
    const agreed = player in confirmed && !isSpokenFor && 'agreed to this';
    const what = typed.length > 0 ? `typed ${series(typed)}` : player === startedBy ? 'entered this' : agreed;
    return [
      what ? `${nameOf(player)} ${what} on a phone` : [],
      isSpokenFor ? `The organiser confirmed for ${nameOf(player)} on the laptop` : [],
    ].flat();
  });
  return texts.length > 0
    ? [{ typists: 'present', lines: texts.map((text) => ({ kind: 'answer', text })), changes: [] }]
    : [];
}

/** What an entry's parts say of who typed it, as its correction goes on saying it. */
export function whoTypedItAtFirst(parts: Part[]): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.typists !== 'present') return part.typists ? [part] : [];
    const lines = part.lines.map((line) => ({ ...line, text: `Before it was corrected: ${line.text}` }));
    return [{ ...part, typists: 'former', lines }];
  });
}
