import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type FolderKind = 'folder' | 'mount point';

export const backupsIn = (secondFolder: string): string => join(secondFolder, 'Muster Roll backups');

/** Undefined if there is no such folder. */
async function kindOf(folder: string): Promise<FolderKind | undefined> {
  const [own, parent] = await Promise.all([folder, dirname(folder)].map((path) => stat(path).catch(() => undefined)));
  if (!own?.isDirectory()) return undefined;
  return own.dev === parent?.dev ? 'folder' : 'mount point';
}

/**
 * What the second folder is, or undefined if it is not there. `was` is what it was when it last took a backup.
 * A stick that is pulled out can leave an empty folder of the same name behind, on the laptop's own disk.
 */
export async function secondFolderNow(folder: string, was?: FolderKind): Promise<FolderKind | undefined> {
  const kind = await kindOf(folder);
  if (kind !== 'folder' || was === undefined) return kind;
  return was === 'folder' && (await kindOf(backupsIn(folder))) ? kind : undefined;
}
