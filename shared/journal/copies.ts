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
  /** Its latest step, and how many entries its journal has. */
  last?: { id: Id; title: string; entries: number };
}

/** A file in the data folder that cannot be opened. */
export interface DamagedFile {
  file: string;
  problem: string;
}

/** Why a backup was made: before the day's first change, while in use, or before a restore or a merge. */
export const OCCASIONS = ['daily', 'in use', 'before restore', 'before merge'] as const;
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
  /** Only the desktop app has a dialog for it. */
  canChooseFolder: boolean;
  /** When a copy was last downloaded, or written to the second folder. */
  leftLaptop?: string;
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

/** How a file compares with the same campaign here. */
export interface CopyReport {
  campaign: Id;
  name: string;
  /** What the file is. A `new` one has been added. */
  relation: 'new' | 'same' | 'older' | 'newer' | 'diverged';
  /** Names this comparison to `merge`. */
  offer: Id;
  ours: OwnSteps;
  theirs: OwnSteps;
  /** How many more entries there would be to review. */
  clashes: number;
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
