import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapping } from '../../../../shared/base/work.ts';
import { inSlices, urgently } from '../../../../src-main/storage/in-slices.ts';

const busyFor = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test('a write that takes ten turns does not wait for ten slices of long work', async () => {
  let slices = 0;
  async function write() {
    for (let turn = 0; turn < 10; turn++) await nextTurn();
    return slices;
  }
  const writing = urgently(write());
  await inSlices(mapping(Array(12), () => [busyFor(4), slices++]));
  expect(await writing).toBeLessThan(5);
});

test('long work finishes although a write hangs, and a write that fails says so only to its owner', async () => {
  let fail;
  const writing = urgently(new Promise((_, reject) => (fail = reject)));
  expect(await inSlices(mapping([4, 4], busyFor))).toHaveLength(2);
  fail(new Error('The disk is full'));
  await expect(writing).rejects.toThrow('The disk is full');
});
