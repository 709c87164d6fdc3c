import { readFile, stat } from 'node:fs/promises';
import { checkSize, type MAX_BYTES } from '../../shared/base/files.ts';
import { refuse } from '../../shared/base/refusal.ts';

/** Reads a whole file, unless it is past the limit for its kind. */
export async function readBytes(path: string, kind: keyof typeof MAX_BYTES): Promise<Buffer> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never =>
    refuse(code === 'ENOENT' ? `There is no file at ${path}.` : `${path} cannot be read (${code}).`);
  const file = await stat(path).catch(unreadable);
  // A device or a pipe has no size to check, and may never end.
  if (!file.isFile()) refuse(`${path} is not a file.`);
  checkSize(kind, file.size);
  return readFile(path).catch(unreadable);
}
