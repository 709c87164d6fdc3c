import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Vite writes this beside each bundle, with the notice of every library and typeface that is in it. */
export const LICENCES = 'licences.json';

/** Gathers the notices of all the bundles into one file, which About shows. */
export async function gatherLicences(bundles: string[], into: string): Promise<void> {
  const all = new Map<string, unknown>();
  for (const folder of bundles) {
    const notices = JSON.parse(await readFile(join(folder, LICENCES), 'utf8')) as { name: string; version: string }[];
    for (const notice of notices) all.set(`${notice.name} ${notice.version}`, notice);
    await rm(join(folder, LICENCES));
  }
  await writeFile(join(into, LICENCES), JSON.stringify([...all.keys()].sort().map((key) => all.get(key))));
}
