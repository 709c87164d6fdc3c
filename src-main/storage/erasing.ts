import { createHash } from 'node:crypto';
import { readdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { decodeText } from '../../shared/base/encodings.ts';
import { ENDING } from '../../shared/base/files.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { id, type Id } from '../../shared/base/schemas.ts';
import { z } from '../../shared/base/zod.ts';
import { FORMAT } from '../../shared/journal/entry.ts';
import { readCampaignJson } from './campaign-format.ts';
import { signatureOf } from './campaign-store.ts';
import { diskTrouble } from './disk-trouble.ts';
import { holds, sweep, writeDurably } from './durable.ts';
import { Notes } from './notes.ts';
import { sealFor } from './seals.ts';

// A file is not migrated or checked here. It keeps its format, and whatever was wrong with it stays wrong.

interface WrittenEntry {
  seal?: string;
  pictures?: Record<Id, string>;
}

const JOURNAL_CLOSES = '\n],"checksum":';
const checksumOf = (body: Uint8Array): string => createHash('sha1').update(body).digest('hex');

function entryWithout(written: WrittenEntry, ids: Id[]): WrittenEntry {
  if (!ids.some((id) => written.pictures?.[id])) return written;
  const { seal, ...entry } = written;
  const kept = Object.entries(entry.pictures ?? {}).filter(([id]) => !ids.includes(id));
  const changed = { ...entry, pictures: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  return { ...changed, seal: seal === sealFor(entry) ? sealFor(changed) : seal };
}

/** Throws if the file cannot be parsed. */
function rewritten(bytes: Buffer, ids: Id[]): Buffer {
  const { journal, checksum, drafts, ...head } = readCampaignJson(bytes);
  const lines = (journal as WrittenEntry[]).map((entry) => `\n${JSON.stringify(entryWithout(entry, ids))}`);
  const body = Buffer.from(`${JSON.stringify(head).slice(0, -1)},\n"journal":[${lines.join(',')}`);
  const didFit = checksum === checksumOf(bytes.subarray(0, bytes.lastIndexOf(JOURNAL_CLOSES)));
  const close = didFit ? `${JOURNAL_CLOSES}"${checksumOf(body)}"` : '\n]';
  return Buffer.concat([body, Buffer.from(`${close}${drafts ? `,\n"drafts":${JSON.stringify(drafts)}` : ''}}\n`)]);
}

const isUtf16 = (bytes: Buffer): boolean => ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));

/** A campaign file's bytes without these pictures, or the same bytes if it has none of them. */
export function bytesWithout(bytes: Buffer, ids: Id[]): Buffer {
  if (!ids.some((id) => bytes.includes(id) || bytes.includes(Buffer.from(id, 'utf16le')))) return bytes;
  // Without its zero bytes, UTF-16 reads as any other text does.
  const text = bytes.toString('latin1').replaceAll('\0', '');
  const held = new RegExp(String.raw`("(?:${ids.join('|')})"\s*:\s*")[\w+/=\\]+`, 'g');
  if (text.search(held) < 0) return bytes;
  if (Number(/"format"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT) refuse('a newer version of Muster Roll saved it');
  try {
    return rewritten(bytes, ids);
  } catch {
    // Other text keeps its bytes, since UTF-8 that is cut within a letter would be decoded as Windows-1252.
    const decoded = isUtf16(bytes) ? decodeText(bytes) : '';
    // UTF-16 that has lost a byte decodes as nonsense from there on, which would hide a picture.
    const showsAll = decoded.match(held)?.join() === text.match(held)?.join();
    return showsAll ? Buffer.from(decoded.replace(held, '$1')) : Buffer.from(text.replace(held, '$1'), 'latin1');
  }
}

/** The file is replaced whole or not at all, and only by a copy that has been read back. */
export async function eraseFromFile(link: string, ids: Id[]): Promise<void> {
  const path = await realpath(link);
  const found = await stat(path);
  const bytes = await readFile(path);
  const erased = bytesWithout(bytes, ids);
  if (erased === bytes) return;
  const check = async (temporary: string): Promise<void> => {
    if (!(await holds(temporary, [erased])))
      refuse('the disk gave back something else than was written. Check the disk');
    if (signatureOf(await stat(path)) !== signatureOf(found)) refuse('another program has just changed it');
  };
  await writeDurably(path, [erased], { mode: found.mode, check });
}

const progress = z.object({ done: z.array(id) });

/**
 * Erases pictures from a folder and those within it, and gives a sentence for each file that still has one. The folder
 * notes what is done only at the end, so a kill, a full disk or a stick that is pulled out leaves the rest for next time.
 */
export async function eraseFromFolder(root: string, erased: Id[]): Promise<string[]> {
  if (erased.length === 0) return [];
  const notes = await Notes.open(join(root, 'erased-pictures.json'), progress);
  const ids = erased.filter((id) => !notes.data.done?.includes(id));
  if (ids.length === 0) return [];
  const problems: string[] = [];
  const complain = (path: string, error: NodeJS.ErrnoException): void =>
    void problems.push(`${path} could not be cleared, because ${diskTrouble(error) ?? error.message}.`);

  async function clear(folder: string): Promise<void> {
    await sweep(folder);
    for (const item of await readdir(folder, { withFileTypes: true })) {
      const path = join(folder, item.name);
      try {
        if (item.isDirectory()) await clear(path);
        else if (ids.includes(basename(path, '.jpg'))) await rm(path);
        else if (path.endsWith(ENDING)) await eraseFromFile(path, ids);
      } catch (error) {
        complain(path, error as Error);
      }
    }
  }
  await clear(root).catch((error: NodeJS.ErrnoException) => error.code === 'ENOENT' || complain(root, error));
  if (problems.length === 0) await notes.update({ done: erased });
  return problems;
}
