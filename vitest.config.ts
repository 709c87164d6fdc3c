import { existsSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const SHARED = 'tests/unit/shared/**/*.test.ts';

/** The simulations save a campaign thousands of times, so they do it in memory if there is room. Browser tests use the disk. */
function inMemory(folder: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 31 ? { TMPDIR: folder } : {};
}

export default defineConfig({
  test: {
    testTimeout: 300_000,
    maxWorkers: '100%',
    env: inMemory('/dev/shm'),
    // Projects start in the order of their names, so the service's long simulations do not run last and alone.
    projects: [
      { extends: true, test: { name: 'service', include: ['tests/unit/**/*.test.ts'], exclude: [SHARED] } },
      // These mock no module, so each worker loads the source once for all of them.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false, restoreMocks: true } },
    ],
  },
});
