/** Long work, which yields wherever it can be paused. The service runs it in slices, so that phones are not kept waiting. */
export type Work<Result> = Generator<void, Result, void>;

/** Does it all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Like `map`, with a pause after each. */
export function* mapping<Thing, Result>(things: Iterable<Thing>, make: (thing: Thing) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const thing of things) {
    results.push(make(thing));
    yield;
  }
  return results;
}
