import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const TEMPORARY = /^\..+\.[0-9a-f]{8}\.tmp$/;
const RETRY_DELAYS_MS = [20, 50, 100, 200, 400, 800];

/** A sync tool or a virus scanner can hold the target open for a moment. */
async function renameWhenFree(from: string, to: string, check?: () => Promise<void>): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    await check?.();
    try {
      return await rename(from, to);
    } catch (error) {
      const held = ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (!held || attempt === RETRY_DELAYS_MS.length) throw error;
      await pause(RETRY_DELAYS_MS[attempt]);
    }
  }
}

/** Makes the rename itself survive a power cut. Windows and some file systems cannot do this for a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

interface Writing {
  mode?: number;
  /** Runs before each attempt to put the written file in its place, and stops that by throwing. */
  check?: (temporary: string) => Promise<void>;
}

/** Replaces a file whole or not at all, and resolves once it is on the disk. */
export async function writeDurably(
  path: string,
  data: string | Uint8Array[],
  { mode, check }: Writing = {},
): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    await writeFile(temporary, data, { flush: true, mode });
    await renameWhenFree(temporary, path, async () => check?.(temporary));
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

export const holds = async (path: string, chunks: Buffer[]): Promise<boolean> =>
  Buffer.concat(chunks).equals(await readFile(path));

export async function moveDurably(from: string, to: string): Promise<void> {
  await renameWhenFree(from, to);
  await syncFolder(dirname(to));
}

/** A folder that is not there holds nothing. */
export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** Never makes the folders above it: if they are missing, so is the disk. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

/** Removes the temporary files that a crash left behind. */
export async function sweep(folder: string): Promise<void> {
  const leftovers = (await namesIn(folder)).filter((name) => TEMPORARY.test(name));
  await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))));
}
