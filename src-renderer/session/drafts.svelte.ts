import { tick } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { OpenDrafts } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Draft } from '../../shared/play/request.ts';
import type { DraftNews, DraftStatus } from '../../shared/play/shared-draft.ts';
import { blankOf } from '../../shared/play/redrafting.ts';
import { call } from './client.svelte.ts';
import { afterPaint } from '../ui/pacing.svelte.ts';
import { KeptDraft, type OutboxStore } from './kept-draft.svelte.ts';
import { notices, sentenceOf } from '../ui/notices.svelte.ts';

/** A page served over plain HTTP has no `randomUUID`. */
export function newId(bytes = 6): Id {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export function newDraft(request: Partial<Draft['request']>): Draft {
  return { slot: newId(), request: { deeds: [], note: '', ...request }, inputs: {}, throws: [] };
}

/** A campaign's unfinished wizards. The service has them, and each change goes to it behind the typing, as edits. */
export class Drafts {
  private readonly bySlot = new SvelteMap<Id, KeptDraft>();
  readonly all: Draft[] = $derived([...this.bySlot.values()].map(({ shown }) => shown));
  /** Why the latest change is not on the disk, if it is not. */
  unsaved = $state<string>();
  /** Drafts that have gone while a phone had typing left to send. The service still has to answer for it. */
  private ended: KeptDraft[] = [];
  /** For a battle that someone else had begun already, the slot that it is really in. */
  readonly movedTo = new Map<Id, Id>();
  private sending?: Promise<void>;

  constructor(
    private readonly campaign: Id,
    saved: OpenDrafts,
    private readonly store?: OutboxStore,
  ) {
    for (const [slot, { base: typedInto, ...outbox }] of Object.entries(store?.read() ?? {})) {
      const base = saved.drafts.find((draft) => draft.slot === slot) ?? typedInto ?? outbox.start;
      if (base) this.bySlot.set(slot, new KeptDraft(base, outbox));
    }
    this.refresh(saved);
    if (store) this.send();
  }

  get(slot: Id | undefined): Draft | undefined {
    return this.bySlot.get(slot ?? '')?.shown;
  }

  statusOf(slot: Id): DraftStatus | undefined {
    return this.bySlot.get(slot)?.status;
  }

  keep(draft: Draft): void {
    // The service takes no start for a battle that another phone has begun, so whatever is typed goes as edits.
    const start = this.store && draft.request.battle ? blankOf(draft) : draft;
    const kept = this.bySlot.get(draft.slot) ?? new KeptDraft(start, { start, unsent: [] });
    kept.type(draft);
    this.bySlot.set(draft.slot, kept);
    this.send();
  }

  /** Resolves once the service has answered for all that was typed. */
  async sent(): Promise<void> {
    await this.sending;
  }

  private get waiting(): KeptDraft[] {
    return [...this.ended, ...this.bySlot.values()].filter((kept) => kept.hasOutbox);
  }

  private remember(): void {
    this.ended = this.ended.filter((kept) => kept.hasOutbox);
    this.store?.write(Object.fromEntries(this.waiting.map(({ shown, stored }) => [shown.slot, stored])));
  }

  private send(): void {
    this.remember();
    this.sending ??= this.sendAll();
  }

  private async sendAll(): Promise<void> {
    // On the laptop the typist's own screen comes first. On a phone, the opponent is watching too.
    await (this.store ? tick() : afterPaint());
    const failed: KeptDraft[] = [];
    const next = (): KeptDraft | undefined => this.waiting.find((kept) => !failed.includes(kept));
    for (let kept = next(); kept; kept = next()) if (!(await this.sendBatch(kept))) failed.push(kept);
    this.sending = undefined;
  }

  private async sendBatch(kept: KeptDraft): Promise<boolean> {
    const { slot } = kept.shown;
    const input = { campaign: this.campaign, slot, ...kept.nextBatch(newId()), start: kept.outbox.start };
    this.remember();
    try {
      const news = await call('editDraft', input);
      this.unsaved = undefined;
      this.answered(kept, news);
    } catch (error) {
      // A phone's calls wait for the Wi-Fi, so this is the laptop saying no. On the laptop, it is mostly the disk.
      if (!this.store) {
        kept.failed();
        this.unsaved = sentenceOf(error);
        return false;
      }
      if (!kept.split()) this.refused(kept, sentenceOf(error));
    }
    this.remember();
    return true;
  }

  private answered(kept: KeptDraft, news: DraftNews): void {
    const { slot } = kept.shown;
    if (news.slot === slot && news.status) return kept.answered(news);
    if (news.status) {
      this.hear(news);
      kept.handOver(this.bySlot.get(news.slot) as KeptDraft);
      this.movedTo.set(slot, news.slot);
    }
    kept.answered();
    if (this.bySlot.get(slot) === kept) this.forget(slot);
  }

  private refused(kept: KeptDraft, why: string): void {
    const { start } = kept.outbox;
    const { draft, edits } = kept.refused();
    this.store?.untaken(why, draft, edits);
    if (!start) return;
    this.bySlot.delete(draft.slot);
    notices.show({ text: why, failure: true });
  }

  /** Runs a command that ends a draft, once no late edit can bring it back. */
  async finish<T>({ slot }: Draft, command: () => Promise<T>): Promise<T> {
    await this.sent();
    const result = await command();
    this.forget(slot);
    return result;
  }

  forget(slot: Id): void {
    const kept = this.bySlot.get(slot);
    if (kept && this.store) this.ended.push(kept);
    this.bySlot.delete(slot);
    this.remember();
  }

  /** Takes in what some window has done to a draft. Gives false if earlier news was missed. */
  hear(news: DraftNews): boolean {
    const { slot, status, draft } = news;
    if (draft && !this.bySlot.has(slot)) this.bySlot.set(slot, new KeptDraft(draft));
    const kept = this.bySlot.get(slot);
    if (status)
      return kept !== undefined && (kept.hear(news) || status.revision <= (kept.status?.revision ?? Infinity));
    if (news.why && this.store) notices.show({ text: news.why, failure: true });
    // One that was thrown away and brought back at once is on its way to the service again.
    if (!kept?.outbox.start) this.forget(slot);
    return true;
  }

  /** Takes the service's word for every draft, with what has yet to reach it laid on top. */
  refresh({ drafts, statuses }: OpenDrafts): void {
    for (const [slot, kept] of this.bySlot) if (!(slot in statuses) && !kept.outbox.start) this.forget(slot);
    for (const draft of drafts) {
      const kept = this.bySlot.get(draft.slot) ?? new KeptDraft(draft);
      kept.become(draft, statuses[draft.slot]);
      this.bySlot.set(draft.slot, kept);
    }
  }
}
