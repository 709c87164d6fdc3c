import type { Id } from '../base/schemas.ts';

/** A campaign as Home lists it. */
export interface CampaignSummary {
  id: Id;
  name: string;
  game: string;
  forces: number;
  battles: number;
  finished: boolean;
  /** The time of its latest entry, if it has one. */
  updated?: string;
  /** Its latest step, how many entries its journal has, and the latest few of its `tipsOf`. */
  last?: { id: Id; title: string; entries: number; tips: Id[] };
  /** The names of the players who have a game in each of its latest rounds, by `nightKey`. */
  seated?: Record<string, string[]>;
  /** The unfinished work that a backup holds. */
  drafts?: { count: number; hash: number };
}

/** A file in the data folder that cannot be opened. */
export interface DamagedFile {
  file: string;
  problem: string;
  /** It is well formed, but has been changed outside the app. The user can accept that. */
  isAltered?: boolean;
}

/** Why a backup was made: before the day's first change, while in use, or before a restore, a merge or a new format. */
export const OCCASIONS = ['daily', 'in use', 'before restore', 'before merge', 'before upgrade'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface Backup {
  /** Names it to the commands. */
  key: string;
  inSecondFolder: boolean;
  at: string;
  occasion: Occasion;
  /** What it holds or, if it cannot be read, why not. */
  summary?: CampaignSummary;
  problem?: string;
}

export type GoodBackup = Backup & { summary: CampaignSummary };

export const isGood = (backup: Backup): backup is GoodBackup => backup.summary !== undefined;

export interface BackupFolderStatus {
  folder: string;
  present: boolean;
  /** When its newest good backup of the campaign was made. */
  latest?: string;
  /** Why the last attempt to write there failed. */
  problem?: string;
}

export interface BackupStatus {
  here: BackupFolderStatus;
  second?: BackupFolderStatus;
  /** Only the desktop app can ask for a folder, or tell whether a file was saved. */
  hasDialogs: boolean;
  /** When a copy was last saved through a dialog, or written to the second folder. */
  leftLaptop?: string;
  /** When a browser was last given a copy. It does not say where that went, or whether it was kept. */
  downloaded?: string;
  /** A backup with steps that the campaign lacks: its file has been swapped for an older one. */
  ahead?: GoodBackup;
  offer?: CopyReport;
}

/** The steps that only one of two copies has. */
export interface OwnSteps {
  count: number;
  /** The latest few, latest first. */
  latest: { title: string; at: string }[];
}

/** How two copies of a campaign compare, and what merging them would do with the default answers. */
export interface Comparison {
  /** What the other copy is. A `new` one has been added. */
  relation: 'new' | 'same' | 'older' | 'newer' | 'diverged';
  ours: OwnSteps;
  theirs: OwnSteps;
  /** The titles of entries. */
  adds: string[];
  removes: string[];
  changes: string[];
  /** Those that a restore took out of one copy, and the other still has. */
  keeps: string[];
  /** A sentence for each entry that would have to be reviewed. */
  review: string[];
}

/** How a file compares with the same campaign here. */
export interface CopyReport extends Comparison {
  /** The battles that are being filled in here, and that the copy has recorded. */
  overtakes: string[];
  campaign: Id;
  name: string;
  /** Names this comparison to `merge` and `restore`. */
  offer: Id;
}

/** What the data folder holds besides sound campaigns. */
export interface Strays {
  damaged: (DamagedFile & { backup?: GoodBackup })[];
  /** The newest good backup of each campaign that has no file. */
  missing: GoodBackup[];
  /** Second files of one campaign, such as a sync tool makes. */
  twins: { file: string; summary: CampaignSummary }[];
  bin: { file: string; summary?: CampaignSummary }[];
}
