import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { isFileChunks } from '../../../shared/base/transport.ts';
import { openClub } from '../../../src-main/club/club.ts';

const carried = (payload) =>
  payload instanceof Uint8Array || isFileChunks(payload) ? payload : JSON.parse(JSON.stringify(payload));

/** The real service on a fresh data folder. Payloads go through JSON both ways, and a refusal throws. */
export async function testClub(dataDir?: string, desktop?) {
  const folder = dataDir ?? (await mkdtemp(join(tmpdir(), 'muster-roll-')));
  let club = await openClub({ dataDir: folder, desktop });
  onTestFinished(async () => {
    await club.close();
    if (!dataDir) await rm(folder, { recursive: true, force: true });
  });
  return {
    dataDir: folder,
    async call(command, input = {}) {
      const result = await club.call(command, carried(input));
      if (!result.ok) throw new Error(result.message);
      return carried(result.value);
    },
    openPath: (path) => club.openPath(path),
    subscribe: (listener) => club.subscribe(listener),
    /** `whileClosed` is what happens to the folder in between. */
    async restart(whileClosed = async () => {}) {
      await club.close();
      await whileClosed();
      club = await openClub({ dataDir: folder, desktop });
    },
  };
}
