import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Draft } from '../../shared/play/request.ts';
import { awaitedFrom, householdOf, requireOpen, type HomeStep, type Household } from '../../shared/slips/at-home.ts';
import type { Edition } from '../../shared/slips/edition.ts';
import { MOST_STEPS, type Sender } from '../../shared/slips/slip.ts';
import { store, stored } from '../session/phone-storage.ts';
import { today } from '../ui/dates.ts';

/** What the browser keeps for one player, from one edition to the next. */
interface Work {
  unfinished: Draft[];
  finished: Draft[];
  /** The slots that the player has said are sent. */
  sent: Id[];
}

const NO_WORK: Work = { unfinished: [], finished: [], sent: [] };

/** An edition, who is using it, and all that they have done in it. */
export class Home {
  sender = $state.raw<Sender>();
  work = $state.raw(NO_WORK);
  household: Household;
  /** Counts the changes to the household. */
  version = 0;
  /** Whether the browser took the last thing that it was asked to keep. */
  isKept = $state(true);

  constructor(readonly edition: Edition) {
    this.household = $state.raw({ state: { campaign: edition.campaign, holders: new Map() }, steps: [] });
    this.choose(JSON.parse(stored(`home ${edition.id}`) ?? 'null') ?? undefined);
  }

  get player(): Id {
    return this.sender?.id ?? '';
  }

  get storageName(): string {
    return `home ${this.edition.id} ${this.player}`;
  }

  /** The steps that the next slip holds. */
  get unsent(): HomeStep[] {
    const { sent } = this.work;
    return this.household.steps
      .filter(({ draft, lapsed }) => !lapsed && !sent.includes(draft.slot))
      .slice(0, MOST_STEPS);
  }

  choose(sender: Sender | undefined): void {
    this.sender = sender;
    this.isKept = store(`home ${this.edition.id}`, JSON.stringify(sender ?? null));
    this.load();
  }

  load(): void {
    this.work = { ...NO_WORK, ...JSON.parse(stored(this.storageName) ?? '{}') };
    this.replay();
  }

  private replay(): void {
    if (this.sender) this.household = householdOf(this.edition, this.sender, this.work.finished, today());
    this.version++;
  }

  keep(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    this.isKept = store(this.storageName, JSON.stringify(this.work));
  }

  /** What the player has begun, and the games that an opponent has begun for them. */
  get unfinished(): Draft[] {
    const { unfinished, finished } = this.work;
    const isNew = ({ slot }: Draft): boolean => ![...unfinished, ...finished].some((draft) => draft.slot === slot);
    const awaited = awaitedFrom(this.edition, this.player).map(({ draft }) => draft);
    return [...awaited.filter(isNew), ...unfinished];
  }

  draftIn(slot: Id): Draft | undefined {
    return this.unfinished.find((draft) => draft.slot === slot);
  }

  /** With no draft, it empties the slot. */
  putIn(slot: Id, draft?: Draft): void {
    this.keep({
      unfinished: [...this.work.unfinished.filter((other) => other.slot !== slot), ...(draft ? [draft] : [])],
    });
  }

  hasFinished(slot: Id): boolean {
    const senders = this.edition.taken[slot] ?? [];
    return senders.includes(this.player) || this.work.finished.some((draft) => draft.slot === slot);
  }

  finish(draft: Draft): void {
    const { edition, sender = refuse('Choose your name first.'), work } = this;
    requireOpen(edition, sender.id, draft.slot);
    const household = householdOf(edition, sender, [...work.finished, draft], today());
    const step = household.steps.find((one) => one.draft.slot === draft.slot);
    if (step?.lapsed) refuse(step.lapsed);
    this.household = household;
    this.version++;
    this.keep({ finished: [...work.finished, step?.draft ?? draft] });
    this.putIn(draft.slot);
  }

  takeBack(slot: Id): void {
    const { finished, sent } = this.work;
    this.keep({ finished: finished.filter((draft) => draft.slot !== slot), sent: sent.filter((one) => one !== slot) });
    this.replay();
  }
}
