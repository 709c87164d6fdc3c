import { setImmediate as nextTurn, setTimeout as rest } from 'node:timers/promises';
import type { Work } from '../../shared/base/work.ts';

const SLICE_MS = 3;
/** A step that cannot be cut is followed by a rest, in which a die that was kept waiting can come in. */
const LONG_STEP_MS = 30;
const REST_MS = 8;
/** So that a slow disk, or a phone that never stops, cannot bring long work to a halt. */
const LONGEST_WAIT_MS = 30;

const urgent = new Set<Promise<unknown>>();

/** For short work that takes many turns of the event loop, as a synced write does. Each turn could wait for a slice. */
export function urgently<Result>(work: Promise<Result>): Promise<Result> {
  urgent.add(work);
  return work.finally(() => urgent.delete(work));
}

/** Waits for whatever urgent work is under way. */
export async function giveWay(): Promise<void> {
  if (urgent.size > 0) await Promise.race([Promise.allSettled(urgent), rest(LONGEST_WAIT_MS)]);
}

export const restAfterLongStep = (): Promise<void> => rest(REST_MS).then(giveWay);

/** Does long work, and lets what need not wait for it, such as a die from a phone, be handled in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let began = performance.now();
  for (;;) {
    const next = work.next();
    const spent = performance.now() - began;
    // A long last step is followed by a pause too, as sending a large answer takes a while of its own.
    if (spent >= SLICE_MS) {
      await (spent >= LONG_STEP_MS ? restAfterLongStep() : nextTurn().then(giveWay));
      began = performance.now();
    }
    if (next.done) return next.value;
  }
}
