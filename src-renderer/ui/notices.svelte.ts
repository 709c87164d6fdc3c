interface Notice {
  text: string;
  /** A failure stays until it is dismissed. */
  failure?: boolean;
  action?: { label: string; perform(): unknown };
}

const SHOWN_MS = 8000;

/** The one message at the foot of the window. */
class Notices {
  current = $state.raw<Notice>();
  private timer?: ReturnType<typeof setTimeout>;

  show(notice: Notice): void {
    clearTimeout(this.timer);
    this.current = notice;
    if (!notice.failure) this.timer = setTimeout(() => this.dismiss(), SHOWN_MS);
  }

  dismiss(): void {
    this.current = undefined;
  }
}

export const notices = new Notices();

export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
