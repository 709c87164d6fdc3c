import { dequal } from 'dequal/lite';
import type { Id } from '../../shared/base/schemas.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../../shared/play/draft-edits.ts';
import type { Draft } from '../../shared/play/request.ts';
import type { DraftNews, DraftStatus } from '../../shared/play/shared-draft.ts';
import { blankOf } from '../../shared/play/redrafting.ts';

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
  /** How many of those go one at a time, to find out which the service refuses. */
  singly?: number;
}

/** An outbox, with the draft that it was typed into, which the service may no longer have. */
export interface StoredOutbox extends Outbox {
  base?: Draft;
}

/** Where a phone keeps its outboxes, by slot, so that a reload loses nothing. */
export interface OutboxStore {
  read(): Record<Id, StoredOutbox>;
  write(outboxes: Record<Id, StoredOutbox>): void;
  /** Shows the player what the service did not take. `draft` has those edits in it. */
  untaken(why: string, draft: Draft, edits: DraftEdit[]): void;
}

/** Without the edits that were typed over. */
const latestOf = (edits: DraftEdit[]): DraftEdit[] =>
  edits.filter((edit) => edit === edits.findLast(({ path }) => dequal(path, edit.path)));

/** One draft in one window: the service's version, with this window's outbox laid over it. */
export class KeptDraft {
  shown: Draft;
  status = $state.raw<DraftStatus>();
  /** As it was shown when its edits began to go singly. A die means nothing without the casualty that it is for. */
  private beforeSplit?: Draft;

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

  get stored(): StoredOutbox {
    return { ...this.outbox, base: this.base };
  }

  type(draft: Draft): void {
    this.outbox = { ...this.outbox, unsent: [...this.outbox.unsent, ...draftEditsBetween(this.shown, draft)] };
    this.shown = draft;
  }

  nextBatch(batch: Id): Batch {
    const { start, sending, unsent, singly = 0 } = this.outbox;
    if (sending) return sending;
    if (singly === 0) this.beforeSplit = undefined;
    // A start may be what is refused, so it too goes alone.
    const count = singly === 0 ? unsent.length : start ? 0 : 1;
    const next = { batch, edits: unsent.slice(0, count) };
    this.outbox = { start, sending: next, unsent: unsent.slice(count), singly: Math.max(0, singly - count) };
    return next;
  }

  /** The batch that was being sent is done with, whether the service took it or not. */
  answered(news?: DraftNews): void {
    const { unsent, singly } = this.outbox;
    this.outbox = { unsent, singly };
    if (!news || !this.hear(news)) this.show();
  }

  /** After a refusal of several things at once, has them sent again one at a time. Gives false if it was only one. */
  split(): boolean {
    const { start, sending, unsent } = this.outbox;
    const { edits = [] } = sending ?? {};
    if (edits.length <= (start ? 0 : 1)) return false;
    this.beforeSplit = this.shown;
    const latest = latestOf([...edits, ...unsent]);
    this.outbox = { start, unsent: latest, singly: latest.length };
    return true;
  }

  /** Gives up what was refused, and says what that was. If it was the start, that is everything. */
  refused(): { draft: Draft; edits: DraftEdit[] } {
    const { shown, beforeSplit = shown } = this;
    const { start, sending, unsent } = this.outbox;
    if (start) {
      this.outbox = { unsent: [] };
      return { draft: shown, edits: draftEditsBetween(blankOf(start), shown) };
    }
    this.answered();
    const edits = latestOf([...(sending?.edits ?? []), ...unsent]).filter((edit) => !unsent.includes(edit));
    return { draft: beforeSplit, edits };
  }

  /** The service had this battle open in another slot, so the rest of the outbox goes there. */
  handOver(to: KeptDraft): void {
    const { unsent } = this.outbox;
    this.outbox = { unsent: [] };
    to.type(withDraftEdits(to.shown, unsent));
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
