import { dequal } from 'dequal/lite';
import type { Preview, Update } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { CampaignSummary, CopyReport } from '../../shared/journal/copies.ts';
import { advanced, openHistory, withSpareFold, type History } from '../../shared/journal/history.ts';
import { isEmpty, revisionsOf, type Journal } from '../../shared/journal/journal.ts';
import { reviewOf, type ReviewItem } from '../../shared/journal/review.ts';
import { stacks, stepToUndo } from '../../shared/journal/undo.ts';
import { contrastOf } from '../../shared/model/contrast.ts';
import { patchBetween } from '../../shared/model/patch.ts';
import type { State } from '../../shared/model/state.ts';
import type { Draft } from '../../shared/play/request.ts';
import type { Copy } from '../storage/backup-folder.ts';
import type { CampaignStore } from '../storage/campaign-store.ts';
import type { Drafts } from '../storage/drafts.ts';
import { summarise } from '../storage/summary.ts';

/** What a campaign needs of the library that holds it. */
export interface Keeper {
  /** Refuses if the file must not be written yet. */
  beforeSave(store: CampaignStore): Promise<void>;
  changed(campaign: Campaign, before: Copy): void;
}

/** An open campaign: its file, and all that is derived from it. */
export class Campaign {
  history: History;
  private reviewed?: ReviewItem[];

  /** A copy from elsewhere, waiting for the user's answer. `twin` is its file in the data folder. */
  offer?: { report: CopyReport; journal: Journal; drafts?: Draft[]; twin?: string };

  /** `reading` counts the times that its file has been read afresh since the app started. */
  constructor(
    readonly store: CampaignStore,
    readonly drafts: Drafts,
    private readonly reading: number,
    private readonly keeper: Keeper,
  ) {
    this.history = openHistory(store.file, store.file.journal);
  }

  get id(): Id {
    return this.store.file.id;
  }

  get state(): State {
    return this.history.folds[0].state;
  }

  /** Entries are only ever added, so their number tells versions apart. */
  get version(): string {
    return `${this.history.journal.length}${this.reading > 0 ? `.${this.reading}` : ''}`;
  }

  get position(): Pick<Update, 'version' | 'undo' | 'redo'> {
    const { journal } = this.history;
    return { version: this.version, undo: stepToUndo(journal)?.title, redo: stacks(journal).undone.at(-1)?.title };
  }

  get summary(): CampaignSummary {
    return summarise(this.store.file, this.state);
  }

  /** Its file as it is now, which later steps leave alone. */
  get copy(): Copy {
    const { summary, history, store } = this;
    return { summary, journal: history.journal, bytes: store.bytes, digest: store.digest };
  }

  get review(): ReviewItem[] {
    return (this.reviewed ??= reviewOf(this.history));
  }

  /** What the campaign would come to with this journal. Saving mostly follows, and need not fold it again. */
  preview(journal: Journal): Preview {
    // The present is reviewed first, while the replays that are remembered are still its own.
    const { review } = this;
    const after = advanced(this.history, journal);
    const [fold] = after.folds;
    this.history = withSpareFold(this.history, fold);
    return {
      today: contrastOf(this.state, fold.state),
      later: reviewOf(after).filter((item) => !review.some((known) => dequal(known, item))),
    };
  }

  /** Whether a draft has been recorded already. A correction never has, as far as its slot can tell. */
  hasRecorded({ slot, corrects }: Draft): boolean {
    const latest = revisionsOf(this.history.journal, slot).at(-1);
    return !corrects && latest !== undefined && !isEmpty(latest);
  }

  /** Takes in the unfinished work of a backup, unless it is here already or has been finished since. */
  async takeDrafts(drafts?: Draft[]): Promise<void> {
    if (!drafts) return;
    const known = new Set((await this.drafts.all()).map(({ slot }) => slot));
    for (const draft of drafts) if (!known.has(draft.slot) && !this.hasRecorded(draft)) await this.drafts.save(draft);
  }

  /** The new state is published only once the write has succeeded. A journal with nothing new writes nothing. */
  async commit(journal: Journal): Promise<Update> {
    const from = this.version;
    const before = this.state;
    if (journal.length > this.history.journal.length) {
      const history = advanced(this.history, journal);
      const { copy } = this;
      await this.keeper.beforeSave(this.store);
      await this.store.save(journal);
      this.history = history;
      this.reviewed = undefined;
      this.keeper.changed(this, copy);
    }
    return { ...this.position, from, patch: patchBetween(before, this.state) };
  }
}
