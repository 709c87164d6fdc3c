import { defineConfig } from 'vitest/config';

const SHARED = 'tests/unit/shared/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Projects start in the order of their names, so the service's long simulations do not run last and alone.
    projects: [
      { extends: true, test: { name: 'service', include: ['tests/unit/**/*.test.ts'], exclude: [SHARED] } },
      // These mock no module, so each worker loads the source once for all of them.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false, restoreMocks: true } },
    ],
  },
});
