import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';
import { bySlot, isEmpty, stepsIn, type Journal, type UserStep } from './journal.ts';

/** Two copies that go their own ways both count on from where they parted, so after a merge some clock is used twice. */
export function isForked(journal: Journal): boolean {
  return stepsIn(journal).some((step, index, steps) => step.clock === steps[index - 1]?.clock);
}

/** Tells steps that were made apart from steps that were made in turn. */
export class Causality {
  /** Each step has a bit of its own, and `seen` has the bits of all that it had seen. */
  private readonly steps = new Map<Id, { bit: bigint; seen: bigint }>();
  private readonly stepsAtClock = new Map<number, number>();
  /** Every slot's revisions, with the one that stands last. */
  readonly slots: Map<Id, Entry[]>;

  constructor(journal: Journal) {
    this.slots = bySlot(journal);
    for (const [index, { id, clock, after }] of stepsIn(journal).entries()) {
      const bit = 1n << BigInt(index);
      const seen = (after ?? []).reduce((bits, earlier) => bits | (this.steps.get(earlier)?.seen ?? 0n), bit);
      this.steps.set(id, { bit, seen });
      if (after === undefined) this.stepsAtClock.set(clock, (this.stepsAtClock.get(clock) ?? 0) + 1);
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
    return ((this.steps.get(step.id)?.seen ?? 0n) & (this.steps.get(other.id)?.bit ?? 0n)) !== 0n;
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

  /** Whether neither entry was first recorded by someone who knew of the other. */
  recordedApart(one: Entry, other: Entry): boolean {
    const a = this.firstRecorded(one);
    const b = this.firstRecorded(other);
    const answers = [this.knewOf(a.step, b), this.knewOf(b.step, a)];
    if (answers.includes(true)) return false;
    // An entry that followed the other would have been worked out from a longer history.
    const sameStart = a.content.historyHash === b.content.historyHash && a.content.title === b.content.title;
    return !answers.includes(undefined) || sameStart;
  }

  standing(slot: Id): Entry {
    return this.slots.get(slot)?.at(-1) as Entry;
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
