import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';
import { bySlot, isEmpty, stepsIn, type Journal, type UserStep } from './journal.ts';

/** Two copies that go their own ways both count on from where they parted, so after a merge some clock is used twice. */
export function isForked(journal: Journal): boolean {
  return stepsIn(journal).some((step, index, steps) => step.clock === steps[index - 1]?.clock);
}

/** Tells steps that were made apart from steps that were made in turn. */
export class Causality {
  private readonly steps = new Map<Id, UserStep>();
  private readonly stepsAtClock = new Map<number, number>();
  /** Steps that had seen every step with a lower clock, as all have but those made apart. They cut a search short. */
  private readonly sawAll = new Set<Id>();
  private readonly slots: Map<Id, Entry[]>;

  constructor(journal: Journal) {
    this.slots = bySlot(journal);
    const tips = new Set<Id>();
    for (const step of stepsIn(journal)) {
      this.steps.set(step.id, step);
      if (step.after === undefined) this.stepsAtClock.set(step.clock, (this.stepsAtClock.get(step.clock) ?? 0) + 1);
      for (const seen of step.after ?? []) tips.delete(seen);
      if (tips.size === 0) this.sawAll.add(step.id);
      tips.add(step.id);
    }
  }

  /** Undefined if it cannot be told, which is so only for two steps of format 1. */
  hadSeen(step: UserStep, other: UserStep): boolean | undefined {
    if (step.clock <= other.clock) return step.id === other.id;
    if (step.after === undefined) {
      if (other.after !== undefined) return false;
      // Every clock below a step's own was used by some step that it had seen.
      return this.stepsAtClock.get(other.clock) === 1 ? true : undefined;
    }
    const reached = new Set([step.id]);
    for (const id of reached) {
      const { clock = 0, after = [] } = this.steps.get(id) ?? {};
      if (id === other.id || (clock > other.clock && this.sawAll.has(id))) return true;
      if (clock > other.clock) for (const seen of after) reached.add(seen);
    }
    return false;
  }

  /** Whether a step's author had this revision before them: had seen it, and not since seen a restore take it out. */
  knewOf(step: UserStep, entry: Entry): boolean | undefined {
    const revisions = this.slots.get(entry.slot) ?? [];
    const wasOut = revisions.some((keep) => {
      const restore = keep.cause === 'keep' && revisions.find(({ id }) => keep.replaces.includes(id));
      return restore && isEmpty(restore) && this.hadSeen(step, restore.step) && !this.hadSeen(step, keep.step);
    });
    return wasOut ? false : this.hadSeen(step, entry.step);
  }

  /** Whether neither entry's author knew of the other entry. */
  madeApart(a: Entry, b: Entry): boolean {
    const answers = [this.knewOf(a.step, b), this.knewOf(b.step, a)];
    if (answers.includes(true)) return false;
    // An entry that followed the other would have been worked out from a longer history.
    const sameStart = a.content.historyHash === b.content.historyHash && a.content.title === b.content.title;
    return !answers.includes(undefined) || sameStart;
  }

  /** The revision that first filled an entry's slot. */
  firstRecorded(entry: Entry): Entry {
    return this.slots.get(entry.slot)?.find((revision) => !isEmpty(revision)) ?? entry;
  }

  /** The revision that gave an entry its place. Undo, review and most corrections only repeat that. */
  firstPlaced(entry: Entry): Entry {
    return this.slots.get(entry.slot)?.find(({ place }) => place === entry.place) ?? entry;
  }
}
