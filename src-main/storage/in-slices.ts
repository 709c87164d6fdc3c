import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Work } from '../../shared/base/work.ts';

/** Saving a draft takes about ten turns of the event loop, and each of them waits for a slice. */
const SLICE_MS = 3;

/** Does long work, and lets what need not wait for it, such as a die from a phone, be handled in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let began = performance.now();
  for (;;) {
    const next = work.next();
    // A long last step is followed by a pause too, as sending a large answer takes a while of its own.
    if (performance.now() - began >= SLICE_MS) {
      await nextTurn();
      began = performance.now();
    }
    if (next.done) return next.value;
  }
}
