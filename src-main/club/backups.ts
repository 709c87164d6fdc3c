import { dirname, isAbsolute, join, relative } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { isGood, type Backup, type BackupFolderStatus, type Occasion } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { BackupFolder, type Copy } from '../storage/backup-folder.ts';
import { diskTrouble } from '../storage/disk-trouble.ts';
import type { ClubNotes } from '../storage/notes.ts';

const IN_USE_MS = 5 * 60_000;

const secondAt = (folder?: string): BackupFolder | undefined =>
  folder === undefined ? undefined : new BackupFolder(join(folder, 'Muster Roll backups'), true);

/** Decides when backups are made, and where. No step waits for one, except a restore or a merge. */
export class Backups {
  readonly here: BackupFolder;
  private second?: BackupFolder;
  /** The day of each campaign's latest change. */
  private readonly days = new Map<Id, string>();
  /** Changes that are in no backup yet. */
  private readonly due = new Map<Id, { copy: Copy; timer: NodeJS.Timeout }>();
  private readonly problems = new Map<BackupFolder, string>();
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly dataDir: string,
    private readonly notes: ClubNotes,
  ) {
    this.here = new BackupFolder(join(dataDir, 'backups'), false);
    this.second = secondAt(notes.data.secondFolder);
  }

  get folders(): BackupFolder[] {
    return this.second ? [this.here, this.second] : [this.here];
  }

  async setSecondFolder(folder: string | undefined): Promise<void> {
    const way = folder === undefined ? '..' : relative(this.dataDir, folder);
    if (!/^\.\.([\\/]|$)/.test(way) && !isAbsolute(way))
      refuse('The second folder must be outside the data folder, best of all on another disk.');
    await this.notes.save({ secondFolder: folder });
    this.second = secondAt(folder);
  }

  noteLeaving(id: Id, at = new Date()): Promise<void> {
    return this.notes.update({ leftLaptop: { ...this.notes.data.leftLaptop, [id]: at.toISOString() } });
  }

  /** Gives the reason if it fails, and keeps that for the screen. */
  private keepIn(folder: BackupFolder, copy: Copy, occasion: Occasion): Promise<string | undefined> {
    const at = new Date();
    const attempt = folder.keep(copy, occasion, at).then(
      async () => {
        this.problems.delete(folder);
        if (folder.isSecond) await this.noteLeaving(copy.summary.id, at);
        return undefined;
      },
      (error: Error) => this.problems.set(folder, diskTrouble(error) ?? error.message).get(folder),
    );
    this.underWay.add(attempt);
    return attempt.finally(() => this.underWay.delete(attempt));
  }

  /** Waits only for the copy on this laptop, as the second folder may be slow or absent. */
  keep(copy: Copy, occasion: Occasion): Promise<string | undefined> {
    if (this.second) void this.keepIn(this.second, copy, occasion);
    return this.keepIn(this.here, copy, occasion);
  }

  async safeguard(copy: Copy, occasion: Occasion): Promise<void> {
    const problem = await this.keep(copy, occasion);
    if (problem) refuse(`Nothing was changed, because a backup comes first and ${problem}, then try again.`);
  }

  /** The file as it was is still in memory, so the day's first backup can follow the step that it comes before. */
  changed(copy: Copy, before?: Copy): void {
    const { id } = copy.summary;
    const today = new Date().toDateString();
    if (before && this.days.get(id) !== today) {
      this.days.set(id, today);
      void this.keep(before, 'daily');
    }
    const timer = this.due.get(id)?.timer ?? setTimeout(() => void this.keepDue(id), IN_USE_MS).unref();
    this.due.set(id, { copy, timer });
  }

  private async keepDue(id: Id): Promise<void> {
    const due = this.due.get(id);
    if (!due) return;
    clearTimeout(due.timer);
    this.due.delete(id);
    await this.keep(due.copy, 'in use');
  }

  /** Latest first, from both folders. */
  async list(id: Id): Promise<Backup[]> {
    const lists = await Promise.all(this.folders.map((folder) => folder.list(id)));
    return lists.flat().sort((a, b) => b.at.localeCompare(a.at));
  }

  async read(id: Id, key: string): Promise<CampaignFile> {
    for (const folder of this.folders) {
      const file = await folder.read(id, key);
      if (file) return file;
    }
    return refuse('That backup is no longer there.');
  }

  /** A second folder that was away, or is new, is brought up to date as soon as it is seen. */
  async status(copy: Copy): Promise<BackupFolderStatus[]> {
    const statuses: BackupFolderStatus[] = [];
    for (const folder of this.folders) {
      const newest = async (): Promise<string | undefined> => (await folder.list(copy.summary.id)).find(isGood)?.at;
      const present = await folder.isPresent();
      let latest = await newest();
      if (
        present &&
        folder.isSecond &&
        (!latest || latest < (statuses[0]?.latest ?? '') || this.problems.has(folder))
      ) {
        await this.keepIn(folder, copy, 'in use');
        latest = await newest();
      }
      const problem = present ? this.problems.get(folder) : undefined;
      statuses.push({ folder: folder.isSecond ? dirname(folder.root) : folder.root, present, latest, problem });
    }
    return statuses;
  }

  async flush(): Promise<void> {
    await Promise.all([...this.due.keys()].map((id) => this.keepDue(id)));
    await Promise.all([...this.underWay, ...this.folders.map(({ queue }) => queue.idle())]);
  }
}
