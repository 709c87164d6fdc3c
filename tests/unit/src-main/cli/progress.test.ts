import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { showingProgress } from '../../../../src-main/cli/progress.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function writtenDuring(ms: number, isTTY: boolean, fails = false) {
  const written = [];
  const work = new Promise((resolve, reject) => setTimeout(fails ? reject : resolve, ms, 'The answer'));
  const shown = showingProgress(work, { isTTY, write: (text) => written.push(text) > 0 }).catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await shown).toBe('The answer');
  return written;
}

test('a long command counts its seconds on a terminal, and wipes the line before its answer or its refusal', async () => {
  for (const fails of [false, true])
    expect(await writtenDuring(2500, true, fails)).toEqual(['\rWorking… 1 s', '\rWorking… 2 s', '\r\x1b[K']);
});

test('a quick command, or one whose errors go to a file, writes nothing more', async () => {
  expect(await writtenDuring(900, true)).toEqual([]);
  expect(await writtenDuring(2500, false)).toEqual([]);
});
