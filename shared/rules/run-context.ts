import { idFrom } from '../base/hash.ts';
import { Refusal } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { applyChange, concerned, sayChange, type Change } from '../model/changes/index.ts';
import { fateOf } from '../model/holders.ts';
import type { TranscriptLine, Part } from '../model/part.ts';
import { Overlay } from '../model/state.ts';
import { Budget, OUTPUT_EFFORT } from './budget.ts';
import { Evaluator } from './evaluator.ts';
import type { Input, Inputs, Throw } from './inputs.ts';
import { isOutsider } from './outsiders.ts';
import type { Prompt } from './prompts.ts';

export interface Problem {
  message: string;
  /** The form field that it belongs beside. */
  field?: string;
}

/** One row of a wizard, and one part of its entry. */
export interface Section {
  /** Such as `casualty:<id>`, or a deed's key. */
  key: string;
  /** Its prompts and sentences, in order. */
  shown: (Prompt | TranscriptLine)[];
  waiting: boolean;
  problems: Problem[];
  /** The matter that it settles. */
  settles?: Id;
  part: Part;
}

/** Thrown to leave a section at a prompt that has no answer yet, or at problems that it has listed. */
export const HALT = Symbol('halt');

const SECTION_EFFORT = 5000;
/** A section that is refused keeps this much of what it wrote, so that a loop cannot flood the page. */
const KEPT_WHEN_REFUSED = 200;

export interface RunOptions {
  /** Stands in for every modifier question. */
  modifier?: number;
  /** The request is a campaign's first entry. */
  founding?: boolean;
}

/** What a run takes from its draft. */
export interface Answers {
  /** The ids of what the run creates derive from it. */
  slot: Id;
  inputs: Inputs;
  throws: Throw[];
}

/** One run of a request: the world as it changes, and the sections written so far. */
export class RunContext {
  readonly evaluator: Evaluator;
  readonly sections: Section[] = [];
  readonly used: Inputs = {};
  /** The app's own throws that were used as they fell. */
  readonly usedThrows = new Set<Throw>();
  /** The answer to each choice that a force is asked only once. */
  readonly askedOnce = new Map<string, string>();
  /** How often `distinct` has been asked for each name. */
  protected readonly counts = new Map<string, number>();
  private readonly budget = new Budget();

  constructor(
    readonly world: Overlay,
    protected readonly draft: Answers,
    readonly options: RunOptions = {},
  ) {
    this.evaluator = new Evaluator(world, this.budget);
  }

  /** A prompt that waits, or a refusal, ends this section and no other. */
  section(key: string, subject: Id | undefined, work: (section: Section) => void): void {
    const holder = subject === undefined ? undefined : this.world.holders.get(subject);
    const part: Part = { who: holder && { id: holder.id, name: holder.name }, lines: [], changes: [] };
    const section: Section = { key, shown: [], waiting: false, problems: [], part };
    this.sections.push(section);
    this.budget.allow(SECTION_EFFORT);
    try {
      work(section);
    } catch (stop) {
      if (stop === HALT) return;
      if (!(stop instanceof Refusal)) throw stop;
      section.problems.push({ message: stop.message });
      for (const written of [section.shown, part.lines]) written.splice(KEPT_WHEN_REFUSED);
    }
  }

  /** If the work stops part way, the changes that it made in its section are taken back. */
  allOrNothing(section: Section, work: () => void): void {
    const { world } = this;
    const { campaign } = world;
    const holders = [...world.changed.values()];
    try {
      work();
    } catch (stop) {
      world.reset();
      world.amend(campaign);
      for (const holder of holders) world.put(holder);
      this.evaluator.worldChanged();
      section.shown = section.shown.filter(({ kind }) => kind !== 'change');
      section.part.lines = section.part.lines.filter(({ kind }) => kind !== 'change');
      section.part.changes = [];
      throw stop;
    }
  }

  /** What some work would do from here, with the same dice and answers. Nothing that it does counts. */
  rehearse(key: string, subject: Id, work: (run: RunContext, section: Section) => void): Part {
    const run = new RunContext(new Overlay(this.world), this.draft, this.options);
    run.section(key, subject, (section) => work(run, section));
    return (run.sections[0] as Section).part;
  }

  /** The name itself the first time, and then numbered. */
  distinct(name: string): string {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return count === 1 ? name : `${name}~${count}`;
  }

  /** Derived from the slot, the subject and the rule's name, so later entries still find it after a correction. */
  newId(subject: Id, name: string): Id {
    return idFrom(this.draft.slot, this.distinct(`${subject} ${name}`));
  }

  input(path: string): Input | undefined {
    const input = Object.hasOwn(this.draft.inputs, path) ? this.draft.inputs[path] : undefined;
    if (input !== undefined) this.used[path] = input;
    return input;
  }

  /** Whether these are the dice that the app last threw for this prompt. */
  thrown(path: string, faces: number[], sides: number[]): boolean {
    const last = this.draft.throws.findLast((thrown) => thrown.path === path);
    if (last?.faces.join() !== faces.join()) return false;
    if (last.sides && last.sides.join() !== sides.join()) return false;
    this.usedThrows.add(last);
    return true;
  }

  /** Rolls and answers are on the screen already, as their prompts. */
  write(section: Section, line: TranscriptLine, about?: Id): void {
    this.budget.spend(OUTPUT_EFFORT);
    if (about !== undefined && about !== section.part.who?.id) {
      line.who = { id: about, name: this.evaluator.holder(about).name };
    }
    section.part.lines.push(line);
    if (line.kind === 'change' || line.kind === 'note') section.shown.push(line);
  }

  /** An outsider has no roster, so a change to one is dropped. */
  change(section: Section, change: Change, quietly = false): void {
    const ids = concerned(change);
    if (ids.some(isOutsider)) return;
    const { part } = section;
    this.budget.spend(OUTPUT_EFFORT);
    const text = sayChange(change, this.world);
    const before = change.kind === 'amend' ? [] : ids.map((id) => this.world.holders.get(id));
    applyChange(change, this.world);
    this.evaluator.worldChanged();
    for (const holder of before) {
      if (holder?.kind !== 'character' || part.changes.some((done) => concerned(done).includes(holder.id))) continue;
      (part.needs ??= []).push([holder.id, fateOf(holder)]);
    }
    if (change.kind === 'enlist' && !part.who) part.who = { id: change.holder.id, name: change.holder.name };
    const of = part.changes.push(change) - 1;
    if (text && !quietly)
      this.write(section, { kind: 'change', text, of }, change.kind === 'played' ? undefined : ids[0]);
  }
}
