import type { Id } from '../../shared/base/schemas.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../../shared/play/draft-edits.ts';
import type { Draft } from '../../shared/play/request.ts';
import type { DraftNews, DraftStatus } from '../../shared/play/shared-draft.ts';

export interface Batch {
  batch: Id;
  edits: DraftEdit[];
}

/** What a window has typed into a draft and the service has not yet answered for. */
export interface Outbox {
  /** Until the service has the draft. */
  start?: Draft;
  /** Sent, and perhaps never received. Sent again under the same id, it counts once. */
  sending?: Batch;
  unsent: DraftEdit[];
}

/** Where a phone keeps its outboxes, by slot, so that a reload loses nothing. */
export interface OutboxStore {
  read(): Record<Id, Outbox>;
  write(outboxes: Record<Id, Outbox>): void;
}

/** One draft in one window: the service's version, with this window's outbox laid over it. */
export class KeptDraft {
  shown: Draft;
  status = $state.raw<DraftStatus>();

  constructor(
    private base: Draft,
    public outbox: Outbox = { unsent: [] },
  ) {
    this.shown = $state.raw(withDraftEdits(base, this.edits));
  }

  private get edits(): DraftEdit[] {
    return [...(this.outbox.sending?.edits ?? []), ...this.outbox.unsent];
  }

  get hasOutbox(): boolean {
    const { start, sending, unsent } = this.outbox;
    return start !== undefined || sending !== undefined || unsent.length > 0;
  }

  type(draft: Draft): void {
    this.outbox = { ...this.outbox, unsent: [...this.outbox.unsent, ...draftEditsBetween(this.shown, draft)] };
    this.shown = draft;
  }

  nextBatch(batch: Id): Batch {
    const { start, sending, unsent } = this.outbox;
    this.outbox = sending ? this.outbox : { start, sending: { batch, edits: unsent }, unsent: [] };
    return this.outbox.sending as Batch;
  }

  /** The batch that was being sent is done with, whether the service took it or not. */
  answered(news?: DraftNews): void {
    this.outbox = { unsent: this.outbox.unsent };
    if (!news || !this.hear(news)) this.show();
  }

  /** Keeps all that is on the screen for another try, by when a value that was refused may have been typed over. */
  failed(): void {
    const { start } = this.outbox;
    const unsent = draftEditsBetween(this.base, this.shown);
    this.outbox = start ? { start: this.shown, unsent } : { unsent };
  }

  /** Gives false if the news is old, or skips a revision. */
  hear({ status, draft, edits = [] }: DraftNews): boolean {
    const ahead = (status?.revision ?? 0) - (this.status?.revision ?? 0);
    if (!status || ahead < 1 || (!draft && (ahead > 1 || !this.status))) return false;
    this.become(draft ?? withDraftEdits(this.base, edits), status);
    return true;
  }

  become(base: Draft, status?: DraftStatus): void {
    this.base = base;
    this.status = status;
    this.show();
  }

  /** A draft that says the same keeps its identity, so that nothing is run or drawn again. */
  private show(): void {
    const latest = withDraftEdits(this.base, this.edits);
    if (draftEditsBetween(this.shown, latest).length > 0) this.shown = latest;
  }
}
