import type { Id } from '../../shared/base/schemas.ts';
import type { Draft } from '../../shared/play/request.ts';
import { call } from '../client.svelte.ts';
import { afterPaint } from '../ui/pacing.svelte.ts';
import { sentenceOf } from './notices.svelte.ts';

export function newId(): Id {
  return crypto.randomUUID().replaceAll('-', '').slice(0, 12);
}

export function newDraft(request: Partial<Draft['request']>): Draft {
  return { slot: newId(), request: { deeds: [], note: '', ...request }, inputs: {}, throws: [] };
}

/** A campaign's unfinished wizards. Each change goes to the disk behind the typing, one write at a time. */
export class Drafts {
  all = $state.raw<Draft[]>([]);
  /** Why the latest change is not on the disk, if it is not. */
  unsaved = $state<string>();
  private waiting: Id[] = [];
  private writing?: Promise<void>;

  constructor(
    private readonly campaign: Id,
    saved: Draft[],
  ) {
    this.all = saved;
  }

  get(slot: Id | undefined): Draft | undefined {
    return this.all.find((draft) => draft.slot === slot);
  }

  keep(draft: Draft): void {
    this.all = this.get(draft.slot)
      ? this.all.map((kept) => (kept.slot === draft.slot ? draft : kept))
      : [...this.all, draft];
    if (!this.waiting.includes(draft.slot)) this.waiting.push(draft.slot);
    this.writing ??= this.write();
  }

  private async write(): Promise<void> {
    await afterPaint();
    while (this.waiting.length > 0) {
      const draft = this.get(this.waiting.shift());
      if (draft)
        this.unsaved = await call('saveDraft', { campaign: this.campaign, draft }).then(() => undefined, sentenceOf);
    }
    this.writing = undefined;
  }

  /** Runs a command that removes a draft's file, so that no late write can bring the file back. */
  async finish<T>(draft: Draft, command: () => Promise<T>): Promise<T> {
    const wasWaiting = this.waiting.includes(draft.slot);
    this.waiting = this.waiting.filter((slot) => slot !== draft.slot);
    await this.writing;
    try {
      const result = await command();
      this.all = this.all.filter(({ slot }) => slot !== draft.slot);
      return result;
    } catch (error) {
      if (wasWaiting) this.keep(draft);
      throw error;
    }
  }

  /** Takes another window's word for every draft but those that have yet to reach the disk from this one. */
  refresh(saved: Draft[]): void {
    const own = this.all.filter(
      ({ slot }) => this.writing !== undefined || this.unsaved !== undefined || this.waiting.includes(slot),
    );
    this.all = [...saved.filter(({ slot }) => !own.some((draft) => draft.slot === slot)), ...own];
  }
}
