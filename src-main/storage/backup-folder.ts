import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ENDING, fileStem } from '../../shared/base/files.ts';
import { idFrom } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { isGood, OCCASIONS, type Backup, type CampaignSummary, type Occasion } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import type { Journal } from '../../shared/journal/journal.ts';
import { CampaignFolder } from './campaign-folder.ts';
import { decodeOwn, type Encoded } from './campaign-format.ts';
import { signatureOf } from './campaign-store.ts';
import { holds, makeFolder, namesIn, sweep, writeDurably } from './durable.ts';
import { readBytes } from './read-bytes.ts';
import { containedIn } from './summary.ts';
import { isSafeguard, thinned } from './thinning.ts';

/** A campaign's file at one moment. */
export interface Copy {
  summary: CampaignSummary;
  journal: Journal;
  bytes: Buffer[];
  digest?: string;
}

/** A file's name is its time, with no colons for Windows to refuse, and its occasion. */
const NAME = new RegExp(String.raw`^(\d{4}-\d\d-\d\dT[\d-]{8}\.\d{3}Z) (${OCCASIONS.join('|')})${ENDING}$`);
const nameFor = (at: Date, occasion: Occasion): string =>
  `${at.toISOString().replaceAll(':', '-')} ${occasion}${ENDING}`;
const timeIn = (written: string): string => written.replace(/-(\d\d)-(\d\d\.)/, ':$1:$2');

/** Whether a backup makes another of this copy needless. */
function covers(backup: CampaignSummary | undefined, { last, drafts }: CampaignSummary): boolean {
  const hasEntries = backup?.last?.id === last?.id && backup?.last?.entries === last?.entries;
  return hasEntries && (!drafts || drafts.hash === backup?.drafts?.hash);
}

/** A place for backups, with a folder in it for each campaign. Its caller gives it one thing to do at a time. */
export class BackupFolder {
  constructor(
    readonly root: string,
    readonly isSecond: boolean,
  ) {}

  private keyOf(file: string): string {
    return this.isSecond ? `second/${file}` : file;
  }

  /** A campaign's folder is named for people, and found by its last word, which a renaming leaves alone. */
  private async folderOf(id: Id, name = ''): Promise<CampaignFolder> {
    const found = (await namesIn(this.root)).find((folder) => folder.endsWith(` ${idFrom(id)}`));
    return CampaignFolder.open(join(this.root, found ?? `${fileStem(name)} ${idFrom(id)}`));
  }

  /** Latest first. Files that are not named as backups are someone else's. */
  private async listIn(campaignFolder: CampaignFolder): Promise<(Backup & { file: string })[]> {
    const backups = (await campaignFolder.list()).flatMap(({ file, summary, problem }) => {
      const [, time = '', occasion] = NAME.exec(file) ?? [];
      const facts = { key: this.keyOf(file), file, inSecondFolder: this.isSecond, at: timeIn(time), summary, problem };
      return Date.parse(facts.at) >= 0 ? { ...facts, occasion: occasion as Occasion } : [];
    });
    return backups.sort((a, b) => b.at.localeCompare(a.at));
  }

  async list(id: Id): Promise<Backup[]> {
    return this.listIn(await this.folderOf(id));
  }

  /** The backups of every campaign but these. */
  async listOthers(ids: Id[]): Promise<Backup[]> {
    const known = new Set(ids.map((id) => idFrom(id)));
    const others = (await namesIn(this.root)).filter(
      (name) => !known.has(/ (\w+)$/.exec(name)?.[1] ?? '') && / \w+$/.test(name),
    );
    const found: Backup[] = [];
    for (const folder of others) found.push(...(await this.listIn(await CampaignFolder.open(join(this.root, folder)))));
    return found;
  }

  /** Undefined if the key names no backup here. */
  async read(id: Id, key: string, known: Encoded[]): Promise<CampaignFile | undefined> {
    const campaignFolder = await this.folderOf(id);
    const name = (await namesIn(campaignFolder.folder)).find((file) => NAME.test(file) && this.keyOf(file) === key);
    if (name === undefined) return undefined;
    const { file } = decodeOwn(await readBytes(campaignFolder.pathOf(name), 'campaign'), known);
    return file.id === id ? file : refuse('That backup holds another campaign.');
  }

  /**
   * A copy gets its name only once it has been read back, and only then are older ones thinned.
   * One that has entries which the copy lacks is never thinned.
   */
  async keep({ summary, journal, bytes, digest }: Copy, occasion: Occasion, at: Date): Promise<void> {
    const campaignFolder = await this.folderOf(summary.id, summary.name);
    const earlier = (await this.listIn(campaignFolder)).filter((backup) => isGood(backup));
    // A safeguard is always made, but an original in an earlier format need be kept only once.
    const alike = isSafeguard(occasion) ? earlier.filter((backup) => backup.occasion === occasion) : earlier;
    const isAlwaysMade = occasion === 'before restore' || occasion === 'before merge';
    if (!isAlwaysMade && alike.some((backup) => covers(backup.summary, summary))) return;

    for (const folder of [this.root, campaignFolder.folder]) await makeFolder(folder);
    await sweep(campaignFolder.folder);
    const file = nameFor(at, occasion);
    const check = async (temporary: string): Promise<void> => {
      if (!(await holds(temporary, bytes)))
        refuse('the copy came back from the disk different from what was written. Check the disk');
    };
    await writeDurably(campaignFolder.pathOf(file), bytes, { check });
    await campaignFolder.note({ file, seen: signatureOf(await stat(campaignFolder.pathOf(file))), digest, summary });

    const isContained = containedIn(journal);
    const expendable = earlier.filter((backup) => backup.summary && isContained(backup.summary));
    const unwanted = thinned(expendable, occasion, at);
    await Promise.allSettled(unwanted.map((backup) => rm(campaignFolder.pathOf(backup.file))));
  }
}
