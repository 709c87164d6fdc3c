import { existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const ALL = 'tests/unit/**/*.test.ts';
const SHARED = 'tests/unit/shared/**/*.test.ts';

const MOCKING = readdirSync('tests/unit', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && /vi\.(mock|doMock)\(/.test(readFileSync(path, 'utf8')));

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
    // Most of what the tests allocate is soon dropped, so a larger nursery saves collecting it.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    env: inMemory('/dev/shm'),
    // Each worker loads the source once for all its files. Only one that mocks a module needs a process of its own.
    isolate: false,
    restoreMocks: true,
    // Projects start in the order of their names, so the service's long simulations do not run last and alone.
    projects: [
      { extends: true, test: { name: 'service', include: [ALL], exclude: [SHARED, ...MOCKING] } },
      { extends: true, test: { name: 'shared', include: [SHARED], exclude: MOCKING } },
      { extends: true, test: { name: 'with mocks', include: MOCKING, isolate: true } },
    ],
  },
});
