import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ENDING } from '../../shared/base/files.ts';
import { firstFree } from '../../shared/base/words.ts';
import { z } from '../../shared/base/zod.ts';
import type { CampaignSummary } from '../../shared/journal/copies.ts';
import { digestAt, NewerFormat } from './campaign-format.ts';
import { CampaignStore, signatureOf } from './campaign-store.ts';
import { makeFolder, moveDurably, namesIn } from './durable.ts';
import { Notes } from './notes.ts';
import { AlteredFile } from './seals.ts';
import { summarise, summary } from './summary.ts';

const contents = z.object({
  files: z.array(z.object({ file: z.string(), seen: z.string(), digest: z.optional(z.string()), summary })),
});
type Noted = z.infer<typeof contents>['files'][number];

export interface FoundFile {
  file: string;
  /** What it holds, or why it cannot be opened. */
  summary?: CampaignSummary;
  problem?: string;
  /** The campaign that a file held before it was damaged, if that is known. */
  held?: CampaignSummary;
  isNewer?: boolean;
  isAltered?: boolean;
}

/** A folder of campaign files. An index beside it says what each held at a given size and time, to save reading them. */
export class CampaignFolder {
  private constructor(
    readonly folder: string,
    private readonly index: Notes<z.infer<typeof contents>>,
  ) {}

  static async open(folder: string): Promise<CampaignFolder> {
    return new CampaignFolder(folder, await Notes.open(`${folder}.index.json`, contents));
  }

  /** What the files held when they were last looked at, longest known first. */
  get noted(): Noted[] {
    return this.index.data.files ?? [];
  }

  pathOf(file: string): string {
    return join(this.folder, file);
  }

  /** A sync tool's copy has the longer name, so comes later. A Mac's hidden companion files are left out. */
  async names(): Promise<string[]> {
    const names = (await namesIn(this.folder)).filter((name) => name.endsWith(ENDING) && !name.startsWith('.'));
    return names.sort((a, b) => a.length - b.length || a.localeCompare(b));
  }

  /** Records what a file holds, from someone who has it open or has just written it. */
  async note(latest: Noted): Promise<void> {
    const files = new Map([...this.noted, latest].map((noted) => [noted.file, noted]));
    await this.index.update({ files: [...files.values()] });
  }

  /** Copying a folder changes the time of every file in it. Hashing one costs far less than opening it. */
  private async look(file: string, noted?: Noted): Promise<Noted> {
    const path = this.pathOf(file);
    const seen = signatureOf(await stat(path));
    if (noted?.seen === seen) return noted;
    if (noted?.digest && noted.digest === (await digestAt(path).catch(() => undefined))) return { ...noted, seen };
    const store = await CampaignStore.open(path);
    return { file, seen, digest: store.digest, summary: summarise(store.file) };
  }

  /** A file that cannot be opened is named, and stops no other. */
  async list(): Promise<FoundFile[]> {
    const known = new Map(this.noted.map((noted) => [noted.file, noted]));
    const present = await this.names();
    const files: Noted[] = [];
    const listing: FoundFile[] = [];
    for (const file of new Set([...[...known.keys()].filter((name) => present.includes(name)), ...present])) {
      let noted = known.get(file);
      try {
        noted = await this.look(file, noted);
        listing.push({ file, summary: noted.summary });
      } catch (error) {
        listing.push({
          file,
          problem: (error as Error).message,
          held: noted?.summary,
          isNewer: error instanceof NewerFormat,
          isAltered: error instanceof AlteredFile,
        });
      }
      if (noted) files.push(noted);
    }
    if (files.length + known.size > 0) await this.index.update({ files });
    return listing;
  }

  /** A name that no file here has, whatever that holds. */
  async freeName(stem: string): Promise<string> {
    await makeFolder(this.folder);
    const taken = new Set((await namesIn(this.folder)).map((name) => name.normalize().toLowerCase()));
    const isTaken = (name: string): boolean => taken.has(name.normalize().toLowerCase());
    return firstFree(stem + ENDING, (copy) => `${stem} ${copy}${ENDING}`, isTaken);
  }

  /** Gives the file's name in the other folder. */
  async moveTo(other: CampaignFolder, file: string): Promise<string> {
    const name = await other.freeName(file.slice(0, -ENDING.length));
    await moveDurably(this.pathOf(file), other.pathOf(name));
    const noted = this.noted.find((known) => known.file === file);
    if (noted) await other.note({ ...noted, file: name });
    await this.index.update({ files: this.noted.filter((known) => known !== noted) });
    return name;
  }
}
