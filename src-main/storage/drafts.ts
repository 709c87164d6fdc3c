import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { idFrom } from '../../shared/base/hash.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { FORMAT } from '../../shared/journal/entry.ts';
import { migratedDraft } from '../../shared/journal/migration/index.ts';
import { draftFile, NO_PROGRESS, type SharedDraft } from '../../shared/play/shared-draft.ts';
import { makeFolder, namesIn, sweep, writeDurably } from './durable.ts';
import type { SerialQueue } from './serial-queue.ts';

async function readDraft(path: string): Promise<SharedDraft> {
  const { progress = NO_PROGRESS, ...draft } = draftFile.parse(migratedDraft(JSON.parse(await readFile(path, 'utf8'))));
  return { draft, progress };
}

/** Unfinished wizards, a small file each, so that a keystroke never rewrites the campaign or holds up a Record. */
export class Drafts {
  /** The slots whose files are behind. Keystrokes that outrun the disk share one write. */
  private readonly unwritten = new Set<Id>();

  private constructor(
    private readonly folder: string,
    private readonly bySlot: Map<Id, SharedDraft>,
    private readonly queue: SerialQueue,
  ) {}

  /** A file that cannot be read is left where it is, and stops nothing. */
  static async open(dataDir: string, campaign: Id, queue: SerialQueue): Promise<Drafts> {
    const folder = join(dataDir, 'drafts', idFrom(campaign));
    await sweep(folder);
    const names = (await namesIn(folder)).filter((name) => name.endsWith('.json')).sort();
    const results = await Promise.allSettled(names.map((name) => readDraft(join(folder, name))));
    const drafts = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    return new Drafts(folder, new Map(drafts.map((shared) => [shared.draft.slot, shared])), queue);
  }

  get all(): SharedDraft[] {
    return [...this.bySlot.values()];
  }

  get(slot: Id): SharedDraft | undefined {
    return this.bySlot.get(slot);
  }

  /** It counts at once. The promise says when it is on the disk. */
  save(shared: SharedDraft): Promise<void> {
    this.bySlot.set(shared.draft.slot, shared);
    return this.write(shared.draft.slot);
  }

  remove(slot: Id): Promise<void> {
    this.bySlot.delete(slot);
    return this.write(slot);
  }

  private write(slot: Id): Promise<void> {
    this.unwritten.add(slot);
    return this.queue.run(async () => {
      if (!this.unwritten.has(slot)) return;
      const latest = this.bySlot.get(slot);
      const path = join(this.folder, `${idFrom(slot)}.json`);
      if (latest) {
        for (const folder of [dirname(this.folder), this.folder]) await makeFolder(folder);
        await writeDurably(path, JSON.stringify({ format: FORMAT, ...latest.draft, progress: latest.progress }));
      } else await rm(path, { force: true });
      if (this.bySlot.get(slot) === latest) this.unwritten.delete(slot);
    });
  }
}
