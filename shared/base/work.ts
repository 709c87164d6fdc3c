/** Long work, which yields wherever it can be paused. The service runs it in slices, so that phones are not kept waiting. */
export type Work<Result> = Generator<void, Result, void>;

/** Does it all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
