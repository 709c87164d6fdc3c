import { createHash } from 'node:crypto';
import { readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { makeFolder, namesIn, writeDurably } from './durable.ts';

const KEPT_MS = 60 * 86_400_000;
/** Marks a JPEG's Exif or XMP block, where a camera notes the place and time. */
const METADATA = 0xe1;
/** Safari's canvas writes a block too, which holds only the picture's size and colours. */
const MAX_PLAIN_EXIF = 160;
const START_OF_SCAN = 0xda;

/** Walks the blocks that come before the picture itself. */
function requirePlainJpeg(bytes: Buffer): void {
  for (let at = 2; bytes[at + 1] !== START_OF_SCAN; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (at + 4 > bytes.length || bytes[at] !== 0xff) refuse('That is not a JPEG picture.');
    if (bytes[at + 1] === METADATA && bytes.readUInt16BE(at + 2) > MAX_PLAIN_EXIF)
      refuse('That picture still has its camera’s notes in it, which can say where it was taken.');
  }
}

/** The id of a picture that has been chosen. Refuses what must not be stored. */
export function idOfPicture(base64: string): Id {
  const bytes = Buffer.from(base64, 'base64');
  requirePlainJpeg(bytes);
  return `picture-${createHash('sha256').update(bytes).digest('hex').slice(0, 24)}`;
}

/** Pictures outside any campaign's file. An `id` has been checked to be a picture's, so it names nothing elsewhere. */
export class PictureFolder {
  constructor(private readonly folder: string) {}

  private pathOf(id: Id): string {
    return join(this.folder, `${id}.jpg`);
  }

  async add(id: Id, base64: string): Promise<void> {
    for (const folder of [dirname(this.folder), this.folder]) await makeFolder(folder);
    await writeDurably(this.pathOf(id), [Buffer.from(base64, 'base64')]);
  }

  find(id: Id): Promise<string | undefined> {
    return readFile(this.pathOf(id), 'base64').catch(() => undefined);
  }

  remove(id: Id): Promise<void> {
    return rm(this.pathOf(id), { force: true });
  }

  /** Removes those that were chosen so long ago that they have been recorded or forgotten. */
  async removeOld(): Promise<void> {
    const paths = (await namesIn(this.folder)).map((name) => join(this.folder, name));
    await Promise.allSettled(paths.map(async (path) => Date.now() - (await stat(path)).mtimeMs > KEPT_MS && rm(path)));
  }
}
