import type { Autoplay } from '../../../scripts/play/autoplay.ts';
import type { CampaignFile } from '../../../shared/journal/entry.ts';
import { advanced, openHistory, recorded, type History } from '../../../shared/journal/history.ts';
import { withNewPictures } from '../../../shared/journal/pictures.ts';
import type { Intent } from '../../../shared/play/deeds/index.ts';
import type { Draft } from '../../../shared/play/request.ts';
import { obstacle, run } from '../../../shared/play/run.ts';
import { newId } from '../../../src-main/club/new-id.ts';

const MINUTE_MS = 60_000;
const MOST_TRIES = 20;

/** Records what the service would, but in memory: saving a large file after each of its steps would take minutes. */
export class Scribe {
  private kept: History;
  /** In base 64, by id. */
  readonly pictures = new Map<string, string>();
  /** Each step is a minute after the last. */
  time = Date.parse('2020-01-01T18:00:00Z');

  constructor(
    private readonly founded: CampaignFile,
    private readonly play: Autoplay,
  ) {
    this.history = openHistory(founded, founded.journal);
  }

  get history() {
    return this.kept;
  }

  set history(history: History) {
    this.kept = history;
    this.play.seat.state = history.folds[0].state;
  }

  get file(): CampaignFile {
    return { ...this.founded, journal: [...this.history.journal] };
  }

  get now() {
    return new Date(this.time).toISOString();
  }

  /** Answers every waiting prompt at once, round after round, as a force of 200 has many. */
  private answerAll(draft: Draft) {
    for (;;) {
      const outcome = run(this.play.seat.state, draft);
      const open = outcome.waiting.filter(({ problem }) => !problem);
      if (open.length === 0) return outcome;
      for (const prompt of open) draft.inputs[prompt.path] = this.play.answer(prompt, outcome)!;
    }
  }

  private journalWith(draft: Draft) {
    this.time += MINUTE_MS;
    return recorded(this.history, draft, { id: newId(), at: this.now }).journal;
  }

  /** An answer that the rules refuse is tried again, from the start. */
  record(draft: Draft) {
    for (let tries = 1; obstacle(this.answerAll(draft)) && tries < MOST_TRIES; tries++) draft.inputs = {};
    this.history = advanced(this.history, this.journalWith(draft));
  }

  async recordWithPictures(intents: Intent[]) {
    const journal = this.journalWith(this.play.seat.draft(intents));
    this.history = advanced(this.history, await withNewPictures(journal, async (id) => this.pictures.get(id)));
  }

  /** Whatever the rules refuse is left out. */
  recordAllowed(intents: Intent[]) {
    const draft = this.play.seat.draft(intents);
    let outcome = this.answerAll(draft);
    while (obstacle(outcome)) {
      const refused = outcome.sections.filter(({ waiting, problems }) => waiting || problems.length > 0);
      const { deeds } = draft.request;
      const allowed = deeds.filter((deed) => !refused.some(({ key }) => key.split(':')[0] === deed.key));
      draft.request.deeds = allowed.length < deeds.length ? allowed : deeds.slice(0, -1);
      outcome = this.answerAll(draft);
    }
    if (outcome.parts.length > 0) this.history = advanced(this.history, this.journalWith(draft));
  }
}
