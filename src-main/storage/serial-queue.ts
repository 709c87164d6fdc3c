/** Runs work one piece at a time, in the order given. A failure stops nothing after it. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves when all the work given so far is over. */
  idle(): Promise<void> {
    return this.run(() => undefined);
  }
}
