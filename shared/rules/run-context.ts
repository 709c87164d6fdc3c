import { idFrom } from '../base/hash.ts';
import { Refusal } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { applyChange, concerned, sayChange, type Change } from '../model/changes/index.ts';
import { fateOf } from '../model/holders.ts';
import type { Line, Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import type { Draft } from '../play/request.ts';
import { Trace, TracedOverlay, type Memory } from '../play/section-cache.ts';
import { Budget, OUTPUT_EFFORT } from './budget.ts';
import { Lens } from './evaluator.ts';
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
  shown: (Prompt | Line)[];
  waiting: boolean;
  problems: Problem[];
  part: Part;
}

/** Thrown to leave a section at a prompt that has no answer yet, or at problems that it has listed. */
export const HALT = Symbol('halt');

const SECTION_EFFORT = 5000;
/** A section that is refused keeps this much of what it wrote, so that a loop cannot flood the page. */
const KEPT_WHEN_REFUSED = 200;

export interface PassOptions {
  /** Stands in for every modifier question. */
  modifier?: number;
  memory?: Memory;
}

/** One pass over a request: the world as it changes, and the sections written so far. */
export class Pass {
  readonly world: TracedOverlay;
  readonly lens: Lens;
  readonly sections: Section[] = [];
  readonly used: Inputs = {};
  /** The app's own throws that were used as they fell. */
  readonly standing = new Set<Throw>();
  private readonly counts = new Map<string, number>();
  private readonly budget = new Budget();

  constructor(
    base: World,
    readonly draft: Draft,
    readonly options: PassOptions = {},
  ) {
    options.memory?.startFrom(base);
    this.world = new TracedOverlay(base);
    this.lens = new Lens(this.world, this.budget);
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

  /**
   * Gives a way to run sections that are recalled from the last run if nothing they read has changed.
   * `given` must hold everything that their work depends on, apart from the world and the inputs.
   */
  recalling(name: string, given: unknown): Pass['section'] {
    const { memory } = this.options;
    if (!memory) return (key, subject, work) => this.section(key, subject, work);
    const { world, draft, lens } = this;
    const setting = memory.steady(name, [given, draft.slot, draft.throws]);
    return (key, subject, work) => {
      const known = memory.traces.get(key);
      if (known && known.setting === setting && this.repeated(known)) return;
      const [trace, standing] = [new Trace(setting, world.campaign), this.standing.size];
      // A computed field that was worked out earlier would hide what it reads.
      lens.worldChanged();
      world.trace = trace;
      this.section(key, subject, work);
      world.trace = undefined;
      for (const id of trace.holders.keys()) if (lens.battlefield?.fell.has(id)) trace.fallen.add(id);
      const section = this.sections.at(-1) as Section;
      if (this.standing.size === standing && section.problems.length === 0)
        trace.ending = { section, campaign: world.campaign };
      memory.traces.set(key, trace);
    };
  }

  /** Does again what a trace did, unless something that it read has changed. */
  private repeated({ campaign, holders, fallen, inputs, names, written, ending }: Trace): boolean {
    const { world, lens } = this;
    if (!ending || campaign !== world.campaign) return false;
    for (const [id, holder] of holders) {
      if (world.holders.get(id) !== holder || (lens.battlefield?.fell.has(id) ?? false) !== fallen.has(id))
        return false;
    }
    for (const [path, input] of inputs) if (this.draft.inputs[path] !== input) return false;
    for (const [name, { from }] of names) if ((this.counts.get(name) ?? 0) !== from) return false;

    for (const path of inputs.keys()) this.input(path);
    for (const [name, { to }] of names) this.counts.set(name, to);
    for (const holder of written.values()) world.put(holder);
    world.campaign = ending.campaign;
    lens.worldChanged();
    this.sections.push(ending.section);
    return true;
  }

  /** The name itself the first time, and then numbered. */
  distinct(name: string): string {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    const names = this.world.trace?.names;
    names?.set(name, { from: names.get(name)?.from ?? count - 1, to: count });
    return count === 1 ? name : `${name}~${count}`;
  }

  /** Derived from the slot, the subject and the rule's name, so later entries still find it after a correction. */
  newId(subject: Id, name: string): Id {
    return idFrom(this.draft.slot, this.distinct(`${subject} ${name}`));
  }

  input(path: string): Input | undefined {
    const input = Object.hasOwn(this.draft.inputs, path) ? this.draft.inputs[path] : undefined;
    if (input !== undefined) this.used[path] = input;
    this.world.trace?.inputs.set(path, input);
    return input;
  }

  /** Whether these are the dice that the app last threw for this prompt. */
  thrown(path: string, faces: number[]): boolean {
    const last = this.draft.throws.findLast((thrown) => thrown.path === path);
    if (last?.faces.join() !== faces.join()) return false;
    this.standing.add(last);
    return true;
  }

  /** Rolls and answers are on the screen already, as their prompts. */
  write(section: Section, line: Line, about?: Id): void {
    this.budget.spend(OUTPUT_EFFORT);
    if (about !== undefined && about !== section.part.who?.id) {
      line.who = { id: about, name: this.lens.holder(about).name };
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
    this.lens.worldChanged();
    for (const holder of before) {
      if (holder?.kind !== 'character' || part.changes.some((done) => concerned(done).includes(holder.id))) continue;
      (part.needs ??= []).push([holder.id, fateOf(holder)]);
    }
    if (change.kind === 'enlist' && !part.who) part.who = { id: change.holder.id, name: change.holder.name };
    part.changes.push(change);
    if (text && !quietly) this.write(section, { kind: 'change', text }, change.kind === 'played' ? undefined : ids[0]);
  }
}
