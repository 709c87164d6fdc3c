import { dirname, isAbsolute, join, relative } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import {
  isGood,
  type Backup,
  type BackupFolderStatus,
  type GoodBackup,
  type Occasion,
} from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { picturesIn } from '../../shared/journal/pictures.ts';
import type { Draft } from '../../shared/play/request.ts';
import { BackupFolder, type Copy } from '../storage/backup-folder.ts';
import { withDrafts, type Encoded } from '../storage/campaign-format.ts';
import { diskTrouble } from '../storage/disk-trouble.ts';
import { bytesWithout, eraseFromFolder } from '../storage/erasing.ts';
import type { ClubNotes } from '../storage/notes.ts';
import { backupsIn, secondFolderNow, type FolderKind } from '../storage/second-folder.ts';
import { SerialQueue } from '../storage/serial-queue.ts';
import { containedIn, draftsSummary } from '../storage/summary.ts';

const IN_USE_MS = 5 * 60_000;

const secondAt = (folder?: string): BackupFolder | undefined =>
  folder === undefined ? undefined : new BackupFolder(backupsIn(folder), true);

const entriesIn = (backup?: GoodBackup): number => backup?.summary.last?.entries ?? 0;

function isWithin(parent: string, folder: string): boolean {
  const path = relative(parent, folder);
  return !/^\.\.([\\/]|$)/.test(path) && !isAbsolute(path);
}

/** A journal only grows, so the longest is the newest even if the laptop's clock was wrong. */
export function newestFirst(backups: Backup[]): GoodBackup[] {
  return backups.filter(isGood).sort((a, b) => entriesIn(b) - entriesIn(a) || b.at.localeCompare(a.at));
}

/** Decides when backups are made, and where. No step waits for one, except a restore or a merge. */
export class Backups {
  readonly here: BackupFolder;
  private second?: BackupFolder;
  /** The day of each campaign's latest change. */
  private readonly days = new Map<Id, string>();
  /** Changes that are in no backup yet. */
  private readonly due = new Map<Id, { source: { readonly copy: Copy }; timer: NodeJS.Timeout }>();
  private readonly problems = new Map<BackupFolder, string>();
  private readonly queues = { here: new SerialQueue(), second: new SerialQueue() };

  constructor(
    private readonly dataDir: string,
    private readonly notes: ClubNotes,
    private readonly draftsOf: (campaign: Id) => Promise<Draft[]>,
  ) {
    this.here = new BackupFolder(join(dataDir, 'backups'), false);
    this.second = secondAt(notes.data.secondFolder);
  }

  private get folders(): BackupFolder[] {
    return this.second ? [this.here, this.second] : [this.here];
  }

  async setSecondFolder(folder: string | undefined): Promise<void> {
    if (folder !== undefined && isWithin(this.dataDir, folder))
      refuse('The second folder must be outside the data folder, best of all on another disk.');
    await this.notes.save({ secondFolder: folder, secondWas: undefined });
    this.second = secondAt(folder);
  }

  noteLeaving(id: Id, at = new Date()): Promise<void> {
    return this.notes.update({ leftLaptop: { ...this.notes.data.leftLaptop, [id]: at.toISOString() } });
  }

  /** The copy with the campaign's unfinished work in it. */
  async withUnfinished(copy: Copy): Promise<Copy> {
    const drafts = await this.draftsOf(copy.summary.id);
    if (drafts.length === 0) return copy;
    const summary = { ...copy.summary, drafts: draftsSummary(drafts) };
    return { summary, journal: copy.journal, bytes: withDrafts(copy.bytes, drafts) };
  }

  private secondNow(): Promise<FolderKind | undefined> {
    const { secondFolder = '', secondWas } = this.notes.data;
    return secondFolderNow(secondFolder, secondWas);
  }

  /** A copy may have been taken before a picture was erased, or come from a laptop that has not heard of that. */
  private withoutErased(copy: Copy): Copy {
    const held = picturesIn(copy.journal);
    const ids = (this.notes.data.erasedPictures ?? []).filter((id) => held.has(id));
    return ids.length > 0
      ? { ...copy, bytes: [bytesWithout(Buffer.concat(copy.bytes), ids)], digest: undefined }
      : copy;
  }

  /** Gives a sentence for each backup that still holds an erased picture. A second folder that is away has to wait. */
  eraseIn(folder: BackupFolder): Promise<string[]> {
    const { erasedPictures } = this.notes.data;
    if (!erasedPictures) return Promise.resolve([]);
    return this.queueOf(folder).run(async () =>
      folder.isSecond && !(await this.secondNow()) ? [] : eraseFromFolder(folder.root, erasedPictures),
    );
  }

  async erase(): Promise<string[]> {
    return (await Promise.all(this.folders.map((folder) => this.eraseIn(folder)))).flat();
  }

  private async write(folder: BackupFolder, copy: Copy, occasion: Occasion, at: Date): Promise<void> {
    const kind = folder.isSecond ? await this.secondNow() : undefined;
    if (folder.isSecond && !kind) return;
    // An original in an earlier format is kept byte for byte, but for erased pictures.
    const whole = occasion === 'before upgrade' ? copy : await this.withUnfinished(copy);
    await folder.keep(this.withoutErased(whole), occasion, at);
    if (!folder.isSecond) return;
    await this.notes.update({ secondWas: kind });
    await this.noteLeaving(copy.summary.id, at);
  }

  /** Gives the reason if it fails, and keeps that for the screen. */
  private keepIn(folder: BackupFolder, copy: Copy, occasion: Occasion): Promise<string | undefined> {
    const at = new Date();
    return this.queueOf(folder)
      .run(() => this.write(folder, copy, occasion, at))
      .then(
        () => void this.problems.delete(folder),
        (error: Error) => this.problems.set(folder, diskTrouble(error) ?? error.message).get(folder),
      );
  }

  private queueOf({ isSecond }: BackupFolder): SerialQueue {
    return this.queues[isSecond ? 'second' : 'here'];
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
    this.schedule({ id, copy });
  }

  /** The copy is taken only when the backup is due, as this follows every keystroke. */
  schedule(source: { id: Id; readonly copy: Copy }): void {
    const { id } = source;
    const timer = this.due.get(id)?.timer ?? setTimeout(() => void this.keepDue(id), IN_USE_MS).unref();
    this.due.set(id, { source, timer });
  }

  private async keepDue(id: Id): Promise<void> {
    const due = this.due.get(id);
    if (!due) return;
    clearTimeout(due.timer);
    this.due.delete(id);
    await this.keep(due.source.copy, 'in use');
  }

  /** Latest first, from both folders. */
  async list(id: Id): Promise<Backup[]> {
    const lists = await Promise.all(this.folders.map((folder) => this.queueOf(folder).run(() => folder.list(id))));
    return lists.flat().sort((a, b) => b.at.localeCompare(a.at));
  }

  /** It shares whatever entries it has in common with the `known` files. */
  async read(id: Id, key: string, known: Encoded[] = []): Promise<CampaignFile> {
    for (const folder of this.folders) {
      const file = await folder.read(id, key, known);
      if (file) return file;
    }
    return refuse('That backup is no longer there.');
  }

  /** The backups of every campaign but these. */
  async listOthers(ids: Id[]): Promise<Backup[]> {
    const lists = await Promise.all(
      this.folders.map((folder) => this.queueOf(folder).run(() => folder.listOthers(ids))),
    );
    return lists.flat();
  }

  /** A second folder that was away, or is new, is brought up to date as soon as it is seen. */
  async status(copy: Copy): Promise<BackupFolderStatus[]> {
    const isContained = containedIn(copy.journal);
    const newestIn = async (folder: BackupFolder): Promise<GoodBackup | undefined> => {
      const backups = await this.queueOf(folder).run(() => folder.list(copy.summary.id));
      return newestFirst(backups).find(({ summary }) => isContained(summary));
    };
    const { here, second, problems } = this;
    const local = await newestIn(here);
    const statusHere = { folder: here.root, present: true, latest: local?.at, problem: problems.get(here) };
    if (!second) return [statusHere];
    const folder = dirname(second.root);
    if (!(await this.secondNow())) return [statusHere, { folder, present: false }];
    await this.eraseIn(second);
    const isBehind = entriesIn(await newestIn(second)) < Math.max(1, entriesIn(local));
    if (isBehind || problems.has(second)) await this.keepIn(second, copy, 'in use');
    return [statusHere, { folder, present: true, latest: (await newestIn(second))?.at, problem: problems.get(second) }];
  }

  async flush(): Promise<void> {
    await Promise.all([...this.due.keys()].map((id) => this.keepDue(id)));
    await Promise.all(Object.values(this.queues).map((queue) => queue.idle()));
  }
}
