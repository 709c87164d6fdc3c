import { setImmediate as nextTurn, setTimeout as rest } from 'node:timers/promises';
import type { Work } from '../../shared/base/work.ts';

/** Saving a draft takes about ten turns of the event loop, and each of them waits for a slice. */
const SLICE_MS = 3;
/** A step that cannot be cut is followed by time to save a draft, or one die could wait for ten such steps. */
const LONG_STEP_MS = 30;
const REST_MS = 8;

/** Does long work, and lets what need not wait for it, such as a die from a phone, be handled in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let began = performance.now();
  for (;;) {
    const next = work.next();
    const spent = performance.now() - began;
    // A long last step is followed by a pause too, as sending a large answer takes a while of its own.
    if (spent >= SLICE_MS) {
      await (spent >= LONG_STEP_MS ? rest(REST_MS) : nextTurn());
      began = performance.now();
    }
    if (next.done) return next.value;
  }
}
