import { id, natural, whole, type Id } from '../base/schemas.ts';
import { listed } from '../base/words.ts';
import { z } from '../base/zod.ts';
import type { Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import type { DraftEdit } from './draft-edits.ts';
import { playerOwning, playersInBattle } from './parties.ts';
import { draft, type Draft } from './request.ts';
import type { Outcome } from './run.ts';

/** What the service knows of a draft besides what it says. */
const progress = z.object({
  /** Counts its edits, so that a window can tell that it has missed one. */
  revision: natural,
  /** The latest batches of edits, so that one which is sent twice counts once. */
  batches: z.array(id),
  /** The player who started it on a phone. */
  startedBy: z.optional(id),
  /** Which player last typed the result, and each die or answer by its path. The rest is the organiser's. */
  typedBy: z.record(z.string(), id),
  /** For each player who has confirmed, a hash of the summary that they saw. */
  confirmed: z.record(id, whole),
  /** Everyone who must confirm, once anyone has. */
  parties: z.array(id),
});
export type Progress = z.infer<typeof progress>;

export const NO_PROGRESS: Progress = { revision: 0, batches: [], typedBy: {}, confirmed: {}, parties: [] };

/** A draft's file. One of format 1 has no progress. */
export const draftFile = z.extend(draft, { progress: z.optional(progress) });

export interface SharedDraft {
  draft: Draft;
  progress: Progress;
}

/** What a window shows of a draft's progress. */
export interface DraftStatus {
  revision: number;
  startedBy?: Id;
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
}

export function statusOf({ revision, startedBy, typedBy, confirmed, parties }: Progress): DraftStatus {
  const isShared = startedBy !== undefined || Object.keys({ ...typedBy, ...confirmed }).length > 0;
  return { revision, startedBy, isShared, confirmed: Object.keys(confirmed), parties };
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
  const { typedBy, startedBy, confirmed } = progress;
  const players = new Set([startedBy ?? [], Object.values(typedBy), Object.keys(confirmed)].flat());
  const lines = [...players].map((player) => {
    const own = Object.keys(inputs).filter((path) => typedBy[path] === player);
    const subjects = sections.filter(({ key }) => own.some((path) => path.startsWith(`${key}/`)));
    const names = [...new Set(subjects.flatMap(({ part }) => part.who?.name ?? []))];
    const typed = [
      typedBy[RESULT] === player ? 'the result' : [],
      names.length > 0 ? `the dice and answers of ${listed(names)}` : [],
    ].flat();
    const what = typed.length > 0 ? `typed ${listed(typed)}` : player === startedBy ? 'entered this' : 'agreed to this';
    return { kind: 'answer' as const, text: `${world.holders.get(player)?.name} ${what} on a phone` };
  });
  return lines.length > 0 ? [{ lines, changes: [] }] : [];
}
