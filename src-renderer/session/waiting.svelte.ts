const PATIENCE_MS = 700;

/** Knows whether the window has been kept waiting for anything. */
class Waiting {
  private overdue = $state(0);

  get isLong(): boolean {
    return this.overdue > 0;
  }

  async for<Result>(work: Promise<Result>): Promise<Result> {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      this.overdue++;
    }, PATIENCE_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (isOverdue) this.overdue--;
    }
  }
}

export const waiting = new Waiting();
