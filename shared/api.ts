import { jpeg, pictureId } from './base/pictures.ts';
import { id, name, natural, prose, values, type Id } from './base/schemas.ts';
import type { FileChunks } from './base/transport.ts';
import { z } from './base/zod.ts';
import { MAX_DICE } from './dice/dice.ts';
import type { AccountRow, ChronicleEntry } from './journal/chronicle.ts';
import type { Backup, BackupStatus, CampaignSummary, CopyReport, DamagedFile, Strays } from './journal/copies.ts';
import { DOUBLE_ANSWERS, type ReviewItem } from './journal/review.ts';
import type { RulesUpdate } from './model/based-on.ts';
import type { Contrast } from './model/contrast.ts';
import { record } from './model/holders.ts';
import type { Patch, Snapshot } from './model/patch.ts';
import type { RuleSet } from './model/rule-set.ts';
import { draft, type Draft } from './play/request.ts';
import { seasonChoices } from './play/season.ts';
import type { Chart, Report } from './reports/model.ts';
import type { Moment } from './reports/moments.ts';
import { reportRequest } from './reports/request.ts';
import type { Milestone } from './reports/timeline.ts';
import { ruleSet } from './rules/schema.ts';

export interface Game extends Pick<RuleSet, 'id' | 'name' | 'text'> {
  hasExample: boolean;
}

interface Position {
  version: string;
  /** The titles of the steps that Undo and Redo would act on. */
  undo?: string;
  redo?: string;
}

export interface OpenCampaign extends Position, Snapshot {
  id: Id;
  drafts: Draft[];
}

/** The answer to every step. A window that is not at version `from` opens the campaign afresh. */
export interface Update extends Position {
  from: string;
  patch: Patch;
}

/** What a correction would do, before it is saved. */
export interface Preview {
  today: Contrast[];
  later: ReviewItem[];
}

export interface RestorePreview extends Preview {
  /** Each entry that it would remove, bring back or change, latest first. */
  entries: { title: string; provenance: string }[];
}

interface Command<Input extends z.ZodMiniType, Output> {
  input: Input;
  /** Only its type is used. */
  output?: Output;
}

/** Declares a command by what it takes and, through the returned function, what it gives. */
function takes<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const input = z.strictObject(shape);
  return <Output>(): Command<typeof input, Output> => ({ input });
}

const campaign = id;
/** A name that the service has listed. It is looked up there, and never used as a path. */
const listed = prose;
/** An automatic backup, or a file that is on offer. */
const restoreSource = { campaign, backup: z.optional(listed), offer: z.optional(id) };
const fileBytes = z.custom<Uint8Array>((input) => input instanceof Uint8Array, 'It is not a file');

/** The one contract between the renderer and the main process. */
export const commands = {
  home: takes({})<{ campaigns: CampaignSummary[]; damaged: DamagedFile[]; games: Game[] }>(),
  /** The campaign that was last open. */
  last: takes({})<Id | null>(),
  builtInRules: takes({ game: id })<RuleSet>(),
  create: takes({ name: prose, rules: z.union([id, ruleSet]), settings: values, scoring: record })<Id>(),
  /** Makes the club its own copy. */
  openExample: takes({ game: id })<Id>(),
  /** The form supplies the new campaign's `id`, so that a double-click starts one. */
  nextSeason: takes({ campaign, id, name: prose, ...seasonChoices })<Id>(),

  open: takes({ campaign })<OpenCampaign>(),
  chronicle: takes({ campaign, about: z.optional(id), search: z.optional(name), skip: natural, take: natural })<{
    entries: ChronicleEntry[];
    more: boolean;
  }>(),
  account: takes({ campaign, who: id, counter: id })<AccountRow[]>(),

  report: takes({ campaign, request: reportRequest })<Report>(),
  /** The points that a report can be drawn at, in order. */
  moments: takes({ campaign })<Moment[]>(),
  trends: takes({ campaign })<Chart[]>(),
  timeline: takes({ campaign, character: id })<Milestone[]>(),
  /** Saves the window's page as it would print. Gives the path, or null if the user cancels. */
  savePdf: takes({ name: prose })<string | null>(),

  /** Takes a picture that has been shrunk, and gives the id for a draft to name it by. */
  addPicture: takes({ campaign, jpeg })<Id>(),
  /** As a `data:` address. */
  picture: takes({ campaign, id: pictureId })<string | null>(),

  saveDraft: takes({ campaign, draft })<null>(),
  /** If the app threw dice for it, they go into the chronicle. */
  discardDraft: takes({ campaign, draft })<Update>(),
  /** The campaign as it stood where this draft belongs, or null if that is the present. */
  stateBefore: takes({ campaign, draft })<Snapshot | null>(),
  throwDice: takes({ sides: z.array(natural.check(z.gte(1), z.lte(10_000))).check(z.maxLength(MAX_DICE)) })<number[]>(),
  /** `seen` is the summary that the player saw. `reason` goes with a correction. */
  record: takes({ campaign, draft, seen: z.array(z.string()), reason: z.optional(prose) })<Update>(),

  /** `version` is the one that the window shows, so that it never undoes a step that it has not seen. */
  undo: takes({ campaign, version: name })<Update>(),
  redo: takes({ campaign, version: name })<Update>(),
  /** An entry as a draft, to correct. */
  reopen: takes({ campaign, slot: id })<Draft>(),
  /** Without a draft, it previews striking the slot out. */
  preview: takes({ campaign, slot: id, draft: z.optional(draft) })<Preview>(),
  strike: takes({ campaign, slot: id, reason: prose })<Update>(),
  review: takes({ campaign })<ReviewItem[]>(),
  accept: takes({ campaign, slot: id, rival: z.optional(id) })<Update>(),
  answerDouble: takes({ campaign, slot: id, answer: z.enum(DOUBLE_ANSWERS) })<Update>(),

  /** What a newer revision of the built-in game would change in the campaign's rules, if there is one. */
  rulesUpdate: takes({ campaign })<(RulesUpdate & { isPutOff: boolean }) | null>(),
  putOffRulesUpdate: takes({ campaign })<null>(),

  backups: takes({ campaign })<Backup[]>(),
  backupStatus: takes({ campaign })<BackupStatus>(),
  /** The campaign's file, for the window to download. */
  backUpNow: takes({ campaign })<FileChunks>(),
  /** The same, through the desktop app's dialog. Gives the path, or null if the user cancels. */
  saveBackup: takes({ campaign, name: prose })<string | null>(),
  previewRestore: takes(restoreSource)<RestorePreview>(),
  restore: takes(restoreSource)<Update>(),
  /** Asks the user, in a native dialog. */
  chooseSecondFolder: takes({})<null>(),
  forgetSecondFolder: takes({})<null>(),

  /** Adds a campaign that is new here. A copy of one that is here is only compared, and offered for merging. */
  openFile: { input: fileBytes } as Command<typeof fileBytes, CopyReport>,
  compareBackup: takes({ campaign, backup: listed })<CopyReport>(),
  compareTwin: takes({ file: listed })<CopyReport>(),
  merge: takes({ campaign, offer: id, keepsRestored: z.optional(z.boolean()) })<Update>(),
  declineOffer: takes({ campaign, offer: id })<null>(),

  strays: takes({})<Strays>(),
  /** Brings back a campaign whose file is damaged or missing, from its newest good backup. */
  recover: takes({ campaign })<null>(),
  /** Takes a file that was changed outside the app as it is. */
  acceptAltered: takes({ file: listed })<Id>(),
  /** Gives the name of its file in the bin. */
  deleteCampaign: takes({ campaign })<string>(),
  /** For a damaged file or a twin. */
  moveToBin: takes({ file: listed })<null>(),
  takeFromBin: takes({ file: listed })<null>(),
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.infer<(typeof commands)[Name]['input']>;
export type OutputOf<Name extends CommandName> = Exclude<(typeof commands)[Name]['output'], undefined>;
