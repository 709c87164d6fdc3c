import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';

async function draftsIn(dataDir: string) {
  const folder = join(dataDir, 'drafts');
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const files = names.filter((name) => name.endsWith('.json'));
  return (await Promise.all(files.map((name) => readFile(join(folder, name), 'utf8').catch(() => '')))).join();
}

/** Waits until a draft's file has this text. The service shows an edit a moment before it is on the disk. */
export const saved = ({ dataDir }, text: string) => expect.poll(() => draftsIn(dataDir)).toContain(text);
