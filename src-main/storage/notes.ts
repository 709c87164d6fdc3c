import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { id } from '../../shared/base/schemas.ts';
import { z } from '../../shared/base/zod.ts';
import { writeDurably } from './durable.ts';
import { SerialQueue } from './serial-queue.ts';

/** A small file of things to remember. No campaign depends on it, so a missing or damaged one starts afresh. */
export class Notes<Data extends object> {
  private readonly queue = new SerialQueue();

  private constructor(
    private readonly path: string,
    public data: Partial<Data>,
  ) {}

  static async open<Data extends object>(path: string, schema: z.ZodMiniType<Data>): Promise<Notes<Data>> {
    const read = async (): Promise<Data> => schema.parse(JSON.parse(await readFile(path, 'utf8')));
    return new Notes<Data>(path, await read().catch(() => ({})));
  }

  /** For what the user has asked to be remembered, so that they hear of a failure. */
  save(changes: Partial<Data>): Promise<void> {
    return this.queue.run(async () => {
      const data = { ...this.data, ...changes };
      if (JSON.stringify(data) !== JSON.stringify(this.data)) await writeDurably(this.path, JSON.stringify(data));
      this.data = data;
    });
  }

  /** For `data` that has been changed in place. */
  write(): Promise<void> {
    return this.queue.run(() => writeDurably(this.path, JSON.stringify(this.data)));
  }

  async update(changes: Partial<Data>): Promise<void> {
    await this.save(changes).catch(() => (this.data = { ...this.data, ...changes }));
  }
}

const club = z.object({
  /** The campaign that was last open. */
  last: z.optional(id),
  /** Names this laptop in the steps that it makes. */
  laptop: z.optional(id),
  secondFolder: z.optional(z.string()),
  /** What the second folder was when it last took a backup. */
  secondWas: z.optional(z.enum(['folder', 'mount point'])),
  /** For each campaign, the revision of the built-in rules that the club has put off. */
  updatesPutOff: z.optional(z.record(id, z.int())),
  /** When a copy of each campaign last left this laptop. */
  leftLaptop: z.optional(z.record(id, z.string())),
  /** When a browser was last given a copy of each campaign. */
  downloaded: z.optional(z.record(id, z.string())),
  /** The pictures that any campaign here has removed for good. */
  erasedPictures: z.optional(z.array(id)),
});

export type ClubNotes = Notes<z.infer<typeof club>>;

export const openClubNotes = (dataDir: string): Promise<ClubNotes> => Notes.open(join(dataDir, 'club.json'), club);
