import type { Stats } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Low, type Adapter } from 'lowdb';
import { checkSize } from '../../shared/base/files.ts';
import { checkNesting } from '../../shared/base/json.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { conform } from '../../shared/base/schemas.ts';
import { entry, type CampaignFile, type Entry } from '../../shared/journal/entry.ts';
import type { Journal } from '../../shared/journal/journal.ts';
import { bytesOf, decodeOwn, digestOf, encode, type Encoded } from './campaign-format.ts';
import { makeFolder, writeDurably } from './durable.ts';
import { readBytes } from './read-bytes.ts';

/** Changes whenever something writes to a file. */
export const signatureOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`;

/** What has become of a file since the app last read or wrote it. */
export type FileStatus = 'untouched' | 'changed' | 'gone';

/** lowdb's own adapter neither syncs to the disk nor checks what it reads, and overwrites whatever is there. */
class DurableAdapter implements Adapter<CampaignFile> {
  encoded?: Encoded;
  original?: Buffer;
  seen = '';
  private mode?: number;

  constructor(private readonly path: string) {}

  private look(): Promise<Stats | undefined> {
    return stat(this.path).catch(() => undefined);
  }

  async fileStatus(): Promise<FileStatus> {
    const now = await this.look();
    return !now ? 'gone' : signatureOf(now) === this.seen ? 'untouched' : 'changed';
  }

  async read(): Promise<CampaignFile> {
    // Looked at first, so that a change made during the reading is noticed.
    const found = await this.look();
    const { file, encoded, original } = decodeOwn(await readBytes(this.path, 'campaign'));
    this.encoded = encoded;
    this.original = original;
    this.seen = found ? signatureOf(found) : '';
    this.mode = found?.mode;
    return file;
  }

  async write(file: CampaignFile): Promise<void> {
    const encoded = encode(file, this.encoded);
    const bytes = bytesOf(encoded);
    checkSize(
      'campaign',
      bytes.reduce((size, { length }) => size + length, 0),
    );
    let written = '';
    const check = async (temporary: string): Promise<void> => {
      const [ours, fileStatus] = await Promise.all([stat(temporary), this.fileStatus()]);
      if (fileStatus === 'changed')
        refuse('Nothing was saved, because another program has just changed the file. Try again.');
      written = signatureOf(ours);
    };
    if ((await this.fileStatus()) === 'gone') await makeFolder(dirname(this.path));
    await writeDurably(this.path, bytes, { mode: this.mode, check });
    this.encoded = encoded;
    this.original = undefined;
    this.seen = written;
  }
}

function requireReadable(added: Entry): void {
  checkNesting(added, 2);
  conform(entry, added, 'This step cannot be saved');
}

/** One campaign's file. What it holds is always what it last read or wrote. */
export class CampaignStore {
  private readonly low: Low<CampaignFile>;

  private constructor(
    readonly path: string,
    private readonly adapter: DurableAdapter,
    file: CampaignFile,
  ) {
    this.low = new Low(adapter, file);
  }

  /** A link is followed, so that saving does not replace it with a plain file. */
  static async open(path: string): Promise<CampaignStore> {
    const adapter = new DurableAdapter(await realpath(path).catch(() => path));
    return new CampaignStore(path, adapter, await adapter.read());
  }

  static async create(path: string, file: CampaignFile): Promise<CampaignStore> {
    checkNesting(file.rules, 1);
    const store = new CampaignStore(path, new DurableAdapter(path), { ...file, journal: [] });
    await store.save(file.journal);
    return store;
  }

  get file(): CampaignFile {
    return this.low.data;
  }

  get seen(): string {
    return this.adapter.seen;
  }

  /** The file's own bytes, while it is still in an earlier format. */
  get original(): Buffer | undefined {
    return this.adapter.original;
  }

  get encoded(): Encoded {
    return (this.adapter.encoded ??= encode(this.file));
  }

  get bytes(): Buffer[] {
    return bytesOf(this.encoded);
  }

  /** There may be none for a file that another program has laid out. */
  get digest(): string | undefined {
    const { encoded, original } = this.adapter;
    return encoded && !original ? digestOf(encoded) : undefined;
  }

  fileStatus(): Promise<FileStatus> {
    return this.adapter.fileStatus();
  }

  /** Refuses to write what it would refuse to read. */
  async save(journal: Journal): Promise<void> {
    const before = this.low.data;
    const written = new Set(before.journal);
    journal.filter((one) => !written.has(one)).forEach(requireReadable);
    // A backup that was put in the campaign's place came with drafts, which have files of their own by now.
    const { drafts, ...file } = before;
    this.low.data = { ...file, journal: [...journal] };
    try {
      await this.low.write();
    } catch (error) {
      this.low.data = before;
      throw error;
    }
  }
}
