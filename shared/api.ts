import type { PhoneStatus } from './base/phones.ts';
import { jpeg, pictureId } from './base/pictures.ts';
import { id, name, natural, prose, values, whole, type Id } from './base/schemas.ts';
import type { ClubEvent, FileChunks } from './base/transport.ts';
import { z } from './base/zod.ts';
import { MAX_DICE } from './dice/dice.ts';
import type { AccountRow } from './journal/account.ts';
import type { ChronicleEntry } from './journal/chronicle.ts';
import type { Backup, BackupStatus, CampaignSummary, CopyReport, DamagedFile, Strays } from './journal/copies.ts';
import type { ListedPicture } from './journal/picture-list.ts';
import type { Recent } from './journal/recent.ts';
import { answer } from './journal/entry.ts';
import { DOUBLE_ANSWERS } from './journal/questions.ts';
import type { ReviewItem } from './journal/review.ts';
import type { Difference } from './model/differences.ts';
import { record } from './model/holders.ts';
import type { Patch, Snapshot } from './model/patch.ts';
import type { RulesUpdate } from './model/rule-edits.ts';
import type { RuleSet } from './model/rule-set.ts';
import { draftEdit } from './play/draft-edits.ts';
import { draft, type Draft } from './play/request.ts';
import { seasonChoices } from './play/season.ts';
import type { DraftNews, DraftStatus } from './play/shared-draft.ts';
import type { Memorial } from './reports/memorials.ts';
import type { Chart, Report } from './reports/model.ts';
import type { Moment } from './reports/moments.ts';
import type { PlaceHistory } from './reports/place-history.ts';
import { reportRequest } from './reports/request.ts';
import type { Milestone } from './reports/timeline.ts';
import { ruleSet } from './rules/schema.ts';
import type { Inbox } from './slips/inbox.ts';

export interface Game extends Pick<RuleSet, 'id' | 'name' | 'text'> {
  hasExample: boolean;
}

interface Position {
  version: string;
  /** The titles of the steps that Undo and Redo would act on. */
  undo?: string;
  redo?: string;
  /** The pictures that have been removed for good, which entries may still name. */
  erased?: Id[];
}

export interface OpenDrafts {
  drafts: Draft[];
  statuses: Record<Id, DraftStatus>;
}

export interface OpenCampaign extends Position, Snapshot, OpenDrafts {
  id: Id;
}

/** The answer to every step. A window that is not at version `from` asks what it has missed. */
export interface Update extends Position {
  from: string;
  patch: Patch;
}

/** What an event says besides the campaign's version. */
export interface CampaignEvent extends ClubEvent {
  update?: Update;
  draft?: DraftNews;
  /** Someone has asked to join, or has come or gone. */
  phones?: true;
}

/** What a correction would do, before it is saved. */
export interface Preview {
  today: Difference[];
  later: ReviewItem[];
}

export interface RestorePreview extends Preview {
  /** Each entry that it would remove, bring back or change, latest first. */
  entries: { title: string; provenance: string }[];
}

/** Who may call a command. The organiser is whoever is at the laptop, and may call them all. */
type Callers = 'organiser' | 'players';

interface Command<Input extends z.ZodMiniType, Output> {
  callers: Callers;
  input: Input;
  /** Only its type is used. */
  output?: Output;
}

/** Declares a command by who may call it, what it takes and, through the last function, what it gives. */
function calledBy(callers: Callers) {
  return <Shape extends z.core.$ZodLooseShape>(shape: Shape) => {
    const input = z.strictObject(shape);
    return <Output>(): Command<typeof input, Output> => ({ callers, input });
  };
}

const organiser = calledBy('organiser');
/** An admitted phone may call it too, for its own campaign. The handler checks the rest against the phone's player. */
const players = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => calledBy('players')({ campaign: id, ...shape });

const campaign = id;
/** A name that the service has listed. It is looked up there, and never used as a path. */
const knownName = prose;
/** An automatic backup, or a file that is on offer. */
const restoreSource = { campaign, backup: z.optional(knownName), offer: z.optional(id) };
const sides = z.array(natural.check(z.gte(1), z.lte(10_000))).check(z.maxLength(MAX_DICE));
/** What the organiser has pasted, and the items of it that are put aside. */
const paste = { campaign, text: z.string(), aside: z.array(z.string()) };
const fileBytes = z.custom<Uint8Array>((input) => input instanceof Uint8Array, 'It is not a file');

/** The one contract between the renderer and the main process. */
export const commands = {
  home: organiser({})<{ campaigns: CampaignSummary[]; damaged: DamagedFile[]; games: Game[] }>(),
  about: organiser({})<{ version: string; dataFolder: string }>(),
  /** The campaign that was last open. */
  last: organiser({})<Id | null>(),
  builtInRules: organiser({ game: id })<RuleSet>(),
  create: organiser({ name: prose, rules: z.union([id, ruleSet]), settings: values, scoring: record })<Id>(),
  /** Makes the club its own copy. */
  openExample: organiser({ game: id })<Id>(),
  /** The form supplies the new campaign's `id`, so that a double-click starts one. */
  nextSeason: organiser({ campaign, id, name: prose, ...seasonChoices })<Id>(),

  open: players({})<OpenCampaign>(),
  /** For a window that shows version `since`: the updates that follow it or, if it is too far behind, everything. */
  missed: players({ since: name })<OpenCampaign | (OpenDrafts & { version: string; updates: Update[] })>(),
  chronicle: organiser({ campaign, about: z.optional(id), search: z.optional(name), skip: natural, take: natural })<{
    entries: ChronicleEntry[];
    more: boolean;
  }>(),
  account: players({ who: id, counter: id })<AccountRow[]>(),

  report: organiser({ campaign, request: reportRequest })<Report>(),
  /** The points that a report can be drawn at, in order. */
  moments: organiser({ campaign })<Moment[]>(),
  trends: organiser({ campaign })<Chart[]>(),
  timeline: organiser({ campaign, character: id })<Milestone[]>(),
  placeHistory: organiser({ campaign })<PlaceHistory>(),
  fallen: organiser({ campaign })<Memorial[]>(),
  /** The whole file. */
  pocketEdition: players({})<FileChunks>(),
  homeEdition: players({})<FileChunks>(),
  readSlips: organiser(paste)<Inbox>(),
  /** `seen` has the key of each item to accept, and the hash of it that was shown. */
  acceptSlips: organiser({ ...paste, seen: z.array(z.tuple([z.string(), whole])) })<Update>(),
  openSlip: organiser({ ...paste, key: z.string() })<Draft>(),
  /** Saves the window's page as it would print. Gives the path, or null if the user cancels. */
  savePdf: organiser({ name: prose })<string | null>(),

  /** Takes a picture that has been shrunk, and gives the id for a draft to name it by. */
  addPicture: players({ jpeg })<Id>(),
  /** As a `data:` address. */
  picture: players({ id: pictureId })<string | null>(),
  /** The same for one whose entry was undone or struck out, so that the organiser can see what to remove. */
  unusedPicture: organiser({ id: pictureId })<string | null>(),
  /** `problems` names each file within reach that still holds a removed picture, after one more try. */
  pictures: organiser({ campaign })<{ pictures: ListedPicture[]; otherLaptops: number; problems: string[] }>(),
  /** Erases a picture from every campaign, backup and copy within reach. Undo does not take that back. */
  removePicture: organiser({ campaign, id: pictureId })<Update>(),

  /** `start` is the draft to begin from, if the service has none in that slot. A `batch` that comes twice counts once. */
  editDraft: players({ slot: id, batch: id, start: z.optional(draft), edits: z.array(draftEdit) })<DraftNews>(),
  /** If the app threw dice for it, they go into the chronicle. */
  discardDraft: players({ draft })<Update>(),
  /** The campaign as it stood where this draft belongs, or null if that is the present. */
  stateBefore: players({ draft })<Snapshot | null>(),
  throwDice: organiser({ sides })<number[]>(),
  /** Throws for a prompt, and notes that in the draft. `attempt` counts that prompt's earlier throws. */
  throwInDraft: players({ slot: id, path: z.string(), label: prose, sides, attempt: natural })<number[]>(),
  /** Says that a player agrees to `seen`, their part of the summary. The draft is recorded once all its parties have. */
  confirm: players({ slot: id, player: id, seen: z.array(z.string()) })<Update & { isRecorded: boolean }>(),
  /** Sends a draft that waits for agreement back to whoever typed it. */
  decline: players({ slot: id })<null>(),
  recent: players({ player: id })<Recent>(),
  /** Undoes the step in which a player recorded this entry alone. */
  undoOwn: players({ slot: id })<Update>(),
  /** `seen` is the summary that the player saw. `reason` goes with a correction. */
  record: organiser({ campaign, draft, seen: z.array(z.string()), reason: z.optional(prose) })<Update>(),

  /** `version` is the one that the window shows, so that it never undoes a step that it has not seen. */
  undo: organiser({ campaign, version: name })<Update>(),
  redo: organiser({ campaign, version: name })<Update>(),
  /** An entry as a draft, to correct. */
  reopen: organiser({ campaign, slot: id })<Draft>(),
  /** Without a draft, it previews striking the slot out. */
  preview: organiser({ campaign, slot: id, draft: z.optional(draft) })<Preview>(),
  strike: organiser({ campaign, slot: id, reason: prose })<Update>(),
  review: organiser({ campaign })<ReviewItem[]>(),
  accept: organiser({ campaign, slot: id, rival: z.optional(id) })<Update>(),
  answerDouble: organiser({ campaign, slot: id, answer: z.enum(DOUBLE_ANSWERS) })<Update>(),
  answerLines: organiser({ campaign, answer })<Update>(),

  /** What a newer revision of the built-in game would change in the campaign's rules, if there is one. */
  rulesUpdate: organiser({ campaign })<(RulesUpdate & { isPutOff: boolean }) | null>(),
  putOffRulesUpdate: organiser({ campaign })<null>(),

  backups: organiser({ campaign })<Backup[]>(),
  backupStatus: organiser({ campaign })<BackupStatus>(),
  /** The campaign's file, for the window to download. */
  backUpNow: organiser({ campaign })<FileChunks>(),
  /** The same, through the desktop app's dialog. Gives the path, or null if the user cancels. */
  saveBackup: organiser({ campaign, name: prose })<string | null>(),
  previewRestore: organiser(restoreSource)<RestorePreview>(),
  restore: organiser(restoreSource)<Update>(),
  /** Asks the user, in a native dialog. */
  chooseSecondFolder: organiser({})<null>(),
  forgetSecondFolder: organiser({})<null>(),

  /** Adds a campaign that is new here. A copy of one that is here is only compared, and offered for merging. */
  openFile: { callers: 'organiser', input: fileBytes } as Command<typeof fileBytes, CopyReport>,
  compareBackup: organiser({ campaign, backup: knownName })<CopyReport>(),
  compareTwin: organiser({ file: knownName })<CopyReport>(),
  merge: organiser({ campaign, offer: id, keepsRestored: z.optional(z.boolean()) })<Update>(),
  declineOffer: organiser({ campaign, offer: id })<null>(),

  phones: organiser({})<PhoneStatus>(),
  /** With no address, on the likeliest. */
  letPhonesJoin: organiser({ campaign, address: z.optional(name) })<PhoneStatus>(),
  /** With no campaign, for all. */
  stopPhones: organiser({ campaign: z.optional(id) })<null>(),
  admitPhone: organiser({ phone: id })<null>(),
  removePhone: organiser({ phone: id })<null>(),

  strays: organiser({})<Strays>(),
  /** Brings back a campaign whose file is damaged or missing, from its newest good backup. */
  recover: organiser({ campaign })<null>(),
  /** Takes a file that was changed outside the app as it is. */
  acceptAltered: organiser({ file: knownName })<Id>(),
  /** Gives the name of its file in the bin. */
  deleteCampaign: organiser({ campaign })<string>(),
  /** For a damaged file or a twin. */
  moveToBin: organiser({ file: knownName })<null>(),
  takeFromBin: organiser({ file: knownName })<null>(),
} satisfies Record<string, Command<z.ZodMiniType, unknown>>;

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.infer<(typeof commands)[Name]['input']>;
export type OutputOf<Name extends CommandName> = Exclude<(typeof commands)[Name]['output'], undefined>;
