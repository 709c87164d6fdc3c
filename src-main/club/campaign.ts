import { dequal } from 'dequal/lite';
import type { Preview, Update } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { CampaignSummary, CopyReport } from '../../shared/journal/copies.ts';
import { isRecorded } from '../../shared/journal/drafting.ts';
import { erasedIn } from '../../shared/journal/erased-pictures.ts';
import { foldAll } from '../../shared/journal/fold.ts';
import { advanced, placingFor, withSpareFold, type History } from '../../shared/journal/history.ts';
import { isEmpty, revisionsOf, type Journal } from '../../shared/journal/journal.ts';
import { draftWithRuleEdits } from '../../shared/journal/migration/to-2.ts';
import { reviewOf, type ReviewItem } from '../../shared/journal/review.ts';
import { stacks, stepToUndo } from '../../shared/journal/undo.ts';
import { differencesBetween } from '../../shared/model/differences.ts';
import { patchBetween } from '../../shared/model/patch.ts';
import type { State } from '../../shared/model/state.ts';
import type { Draft } from '../../shared/play/request.ts';
import { NO_PROGRESS } from '../../shared/play/shared-draft.ts';
import type { Copy } from '../storage/backup-folder.ts';
import type { CampaignStore } from '../storage/campaign-store.ts';
import type { Drafts } from '../storage/drafts.ts';
import { summarise } from '../storage/summary.ts';
import { asCorrection, overtaking } from './overtaken.ts';

/** About a club night's worth, for a phone that has been asleep. */
const UPDATES_KEPT = 60;

/** What a campaign needs of the library that holds it. */
export interface SaveHooks {
  /** Refuses if the file must not be written yet. */
  beforeSave(store: CampaignStore): Promise<void>;
  changed(campaign: Campaign, before: Copy, update: Update): void;
  /** The journal with the pictures that its file should hold. */
  withPictures(journal: Journal): Promise<Journal>;
  /** Erases from the laptop whatever pictures a saved journal has erased. */
  heedErasures(journal: Journal): Promise<void>;
}

/** An open campaign: its file, and all that is derived from it. */
export class Campaign {
  private updates: Update[] = [];
  private reviewed?: ReviewItem[];

  /** A copy from elsewhere, waiting for the user's answer. `twin` names its file, if that is in the data folder. */
  offer?: { report: CopyReport; journal: Journal; drafts?: Draft[]; twin?: string };

  /** `reading` counts the times that its file has been read afresh since the app started. */
  constructor(
    readonly store: CampaignStore,
    public history: History,
    readonly drafts: Drafts,
    private readonly reading: number,
    private readonly hooks: SaveHooks,
  ) {}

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

  get position(): Pick<Update, 'version' | 'undo' | 'redo' | 'erased'> {
    const { journal } = this.history;
    const erased = erasedIn(journal);
    return {
      version: this.version,
      undo: stepToUndo(journal)?.title,
      redo: stacks(journal).undone.at(-1)?.title,
      ...(erased.length > 0 && { erased }),
    };
  }

  get summary(): CampaignSummary {
    return summarise(this.store.file, this.state);
  }

  /** Its file as it is now, which later steps leave alone. */
  get copy(): Copy {
    const { summary, history, store } = this;
    return { summary, journal: history.journal, bytes: store.bytes, digest: store.digest };
  }

  review(): ReviewItem[] {
    return (this.reviewed ??= reviewOf(this.history));
  }

  /** Folds the entries before a draft's place, so that running it there takes no time. */
  prepareFor(draft: Draft): void {
    const { origin, folds } = this.history;
    const { before } = placingFor(this.history, draft, new Date().toISOString());
    const fold = foldAll(origin, before, folds);
    if (!folds.includes(fold)) this.history = withSpareFold(this.history, fold);
  }

  /** What the campaign would come to with this journal. Saving mostly follows, and need not fold it again. */
  preview(journal: Journal): Preview {
    // The present is reviewed first, while the replays that are remembered are still its own.
    const review = this.review();
    const after = advanced(this.history, journal);
    const [fold] = after.folds;
    this.history = withSpareFold(this.history, fold);
    const later = reviewOf(after);
    return {
      today: differencesBetween(this.state, fold.state),
      later: later.filter((item) => !review.some((known) => dequal(known, item))),
    };
  }

  /** Whether a draft has been recorded already. A correction never has, as far as its slot can tell. */
  hasRecorded({ slot, corrects }: Pick<Draft, 'slot' | 'corrects'>): boolean {
    const latest = revisionsOf(this.history.journal, slot).at(-1);
    return !corrects && latest !== undefined && !isEmpty(latest);
  }

  /** Brings drafts of format 1 up to date. A crash just after a Record can leave a draft that is done with. */
  async tidyDrafts(): Promise<void> {
    const { origin, journal } = this.history;
    const writes = this.drafts.all.map(({ draft, progress }) => {
      const entry = overtaking(journal, { draft, progress });
      // A battle whose page was opened at another time is another laptop's, and came with a copy of the file.
      if (entry && entry.content.request?.battle?.started !== draft.request.battle?.started)
        return this.drafts.save(asCorrection(this.state, { draft, progress }, entry));
      if (this.hasRecorded(draft) || isRecorded(journal, draft)) return this.drafts.remove(draft.slot);
      const migrated = draftWithRuleEdits(draft, origin.rules, this.state.campaign.rules);
      return dequal(migrated, draft) ? undefined : this.drafts.save({ draft: migrated, progress });
    });
    await Promise.allSettled(writes);
  }

  /** Takes in the unfinished work of a backup, unless it is here already or has been finished since. */
  async takeDrafts(drafts?: Draft[]): Promise<void> {
    if (!drafts) return;
    const fresh = drafts.filter((draft) => !this.drafts.get(draft.slot) && !this.hasRecorded(draft));
    for (const draft of fresh) await this.drafts.save({ draft, progress: NO_PROGRESS });
  }

  /** Undefined if that version is too long ago, or is not one of this reading of the file. */
  updatesSince(version: string): Update[] | undefined {
    if (version === this.version) return [];
    const first = this.updates.findIndex(({ from }) => from === version);
    return first < 0 ? undefined : this.updates.slice(first);
  }

  /** Puts right the pictures of a file that came from elsewhere, or that holds one which another campaign has erased. */
  async tidyPictures(): Promise<void> {
    const journal = await this.hooks.withPictures(this.history.journal);
    if (journal.some((entry, index) => entry !== this.history.journal[index])) await this.save(journal);
    await this.hooks.heedErasures(journal);
  }

  /** A journal with nothing new writes nothing. */
  async commit(journal: Journal): Promise<Update> {
    if (journal.length <= this.history.journal.length) return this.updateFrom(this.version, this.state);
    const update = await this.save(await this.hooks.withPictures(journal));
    await this.hooks.heedErasures(journal);
    return update;
  }

  private updateFrom(from: string, before: State): Update {
    return { ...this.position, from, patch: patchBetween(before, this.state) };
  }

  /** The new state is published only once the write has succeeded. */
  private async save(journal: Journal): Promise<Update> {
    const from = this.version;
    const before = this.state;
    const history = advanced(this.history, journal);
    const { copy } = this;
    await this.hooks.beforeSave(this.store);
    await this.store.save(journal);
    this.history = history;
    this.reviewed = undefined;
    const saved = this.updateFrom(from, before);
    this.updates = [...this.updates.slice(1 - UPDATES_KEPT), saved];
    this.hooks.changed(this, copy, saved);
    return saved;
  }
}
