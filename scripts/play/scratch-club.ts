import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import type { Call } from './seat.ts';

// The service finds its examples with `import.meta.glob`, which only Vite understands. It loads some modules late, so
// the server stays open. It listens and watches nothing, and so does not keep the script from ending.
const vite = await createServer({
  configFile: false,
  root: join(import.meta.dirname, '../..'),
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const service = (await vite.ssrLoadModule('/src-main/club/club.ts')) as typeof import('../../src-main/club/club.ts');

/** Runs the real service for a script, on a data folder that is removed afterwards. */
export async function withScratchClub<T>(work: (call: Call, dataDir: string) => Promise<T>): Promise<T> {
  const dataDir = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  const club = await service.openClub({ dataDir });
  try {
    return await work(async (command, input) => {
      const result = await club.call(command, input);
      if (!result.ok) throw new Error(result.message);
      return result.value as never;
    }, dataDir);
  } finally {
    await club.close();
    await rm(dataDir, { recursive: true });
  }
}

export const fileOf = async (call: Call, campaign: string): Promise<Buffer> =>
  Buffer.concat(await call('backUpNow', { campaign }));
