import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { idFrom } from '../../shared/base/hash.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { draft, type Draft } from '../../shared/play/request.ts';
import { makeFolder, namesIn, sweep, writeDurably } from './durable.ts';
import type { SerialQueue } from './serial-queue.ts';

/** Unfinished wizards, a small file each, so that a keystroke never rewrites the campaign or holds up a Record. */
export class Drafts {
  private readonly folder: string;
  /** What each slot's file should hold. Keystrokes that outrun the disk share one write. */
  private readonly wanted = new Map<Id, Draft | null>();

  constructor(
    dataDir: string,
    campaign: Id,
    private readonly queue: SerialQueue,
  ) {
    this.folder = join(dataDir, 'drafts', idFrom(campaign));
    void queue.run(() => sweep(this.folder));
  }

  /** It does not wait for a write that is under way. A file that cannot be read is left where it is, and stops nothing. */
  async all(): Promise<Draft[]> {
    const unwritten = [...this.wanted];
    const names = (await namesIn(this.folder)).filter((name) => name.endsWith('.json')).sort();
    const read = async (name: string): Promise<Draft> =>
      draft.parse(JSON.parse(await readFile(join(this.folder, name), 'utf8')));
    const results = await Promise.allSettled(names.map(read));
    const written = results.flatMap((result) =>
      result.status === 'fulfilled' ? [[result.value.slot, result.value] as const] : [],
    );
    return [...new Map([...written, ...unwritten]).values()].filter((latest) => latest !== null);
  }

  save(draft: Draft): Promise<void> {
    return this.put(draft.slot, draft);
  }

  remove(slot: Id): Promise<void> {
    return this.put(slot, null);
  }

  private put(slot: Id, draft: Draft | null): Promise<void> {
    this.wanted.set(slot, draft);
    return this.queue.run(async () => {
      const latest = this.wanted.get(slot);
      const path = join(this.folder, `${idFrom(slot)}.json`);
      if (latest === null) await rm(path, { force: true });
      if (latest) {
        for (const folder of [dirname(this.folder), this.folder]) await makeFolder(folder);
        await writeDurably(path, JSON.stringify(latest));
      }
      if (this.wanted.get(slot) === latest) this.wanted.delete(slot);
    });
  }
}
