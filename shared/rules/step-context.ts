import { MAX_PATH, MAX_PROSE } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Id, Value } from '../base/schemas.ts';
import { valueText } from '../model/attributes.ts';
import type { Change } from '../model/changes/index.ts';
import type { Holder, HolderKind, Matter } from '../model/holders.ts';
import { fillTemplate, type Amount } from '../model/notation.ts';
import type { TranscriptLine } from '../model/part.ts';
import type { Moment, RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import { NO_BINDINGS, withBinding, type Bindings } from './bindings.ts';
import { OUTPUT_EFFORT } from './budget.ts';
import type { Evaluator } from './evaluator.ts';
import { toCel } from './language.ts';
import type { Prompt } from './prompts.ts';
import { HALT, type RunContext, type Section } from './run-context.ts';
import type { View } from './view-types.ts';
import type { SideInBattle } from './world-reader.ts';

const MAX_DEPTH = 300;
const NAME_DEPTH = 0.25;

/** Steps that are for one member of a group, such as a casualty's. */
interface Member {
  group: Id;
  /** How many it had when the steps began. */
  size: number;
  /** Those that must follow the member to a roster line of their own. */
  contexts: StepContext[];
}

interface StepPosition {
  subject: Id;
  path: string;
  /** The row, way or action whose steps these are. It labels a mark that has no label of its own. */
  title: string;
  /** What steps have bound. */
  bound: Bindings;
  depth: number;
  side?: SideInBattle;
  /** The matter being settled. */
  matter?: Matter;
  member?: Member;
}

/** Where a list of steps runs: whom it is about, the names in scope, and the path that its prompts hang from. */
export class StepContext {
  /** What steps have bound, then what every expression can use. */
  readonly names: Bindings = (name) => this.at.bound(name) ?? this.always(name);
  private always: Bindings;

  constructor(
    readonly run: RunContext,
    readonly section: Section,
    readonly at: StepPosition,
    private readonly runStep: (step: Step, context: StepContext) => void,
  ) {
    this.always = run.evaluator.namesFor(at.subject, at.side);
    if (at.member?.group === at.subject) at.member.contexts.push(this);
  }

  get evaluator(): Evaluator {
    return this.run.evaluator;
  }

  get rules(): RuleSet {
    return this.run.evaluator.rules;
  }

  get subject(): Holder {
    return this.evaluator.holder(this.at.subject);
  }

  /** A context inside this one. What is bound there stays there. */
  within(
    branch: string,
    changes: Partial<Pick<StepPosition, 'subject' | 'title' | 'bound' | 'matter' | 'member'>> = {},
  ): StepContext {
    const path = branch ? `${this.at.path}/${branch}` : this.at.path;
    // Half of the longest path is left for a prompt's own name.
    if (this.at.depth >= MAX_DEPTH || path.length > MAX_PATH / 2)
      refuse('The rules call each other too deeply. One of them probably loops.');
    this.evaluator.spend(2);
    const { at } = this;
    const { subject = at.subject, title = at.title, bound = at.bound, matter = at.matter } = changes;
    return new StepContext(
      this.run,
      this.section,
      {
        subject,
        path,
        title,
        bound,
        depth: at.depth + 1,
        side: at.side,
        matter,
        member: changes.member ?? at.member,
      },
      this.runStep,
    );
  }

  /** The steps that are still to run here are about someone else. */
  turnTo(subject: Id): void {
    this.at.subject = subject;
    this.always = this.evaluator.namesFor(subject, this.at.side);
  }

  bind(name: string | undefined, value: unknown): this {
    if (name === undefined) return this;
    this.at.bound = withBinding(this.at.bound, name, toCel(value));
    // Each name lengthens the search for the others.
    this.at.depth += NAME_DEPTH;
    return this;
  }

  runSteps(steps: readonly Step[] = []): void {
    for (const step of steps) {
      this.evaluator.spend();
      this.runStep(step, this);
    }
  }

  /** Runs the procedures that the rule set hangs on this moment for this kind of subject. */
  reach(moment: Moment, except: readonly Id[] = []): void {
    for (const { id, on, when, steps, for: kind = 'character' } of this.rules.procedures) {
      if (on === moment && kind === this.subject.kind && !except.includes(id) && this.test(when))
        this.within(id, { bound: NO_BINDINGS }).runSteps(steps);
    }
  }

  value(source: string): unknown {
    return this.evaluator.evaluate(source, this.names);
  }

  test(condition: string | undefined): boolean {
    return condition === undefined || this.value(condition) === true;
  }

  number(amount: Amount): number {
    const value = typeof amount === 'number' ? amount : this.value(amount);
    return typeof value === 'number' ? value : refuse(`The rule "${amount}" does not give a number.`);
  }

  text(template: string): string {
    const text = fillTemplate(template, (source) => valueText(this.value(source) as Value));
    this.evaluator.spend(text.length / 10);
    return text.length <= MAX_PROSE ? text : refuse('A rule makes text that is too long.');
  }

  /** The id of the character, force or player that an expression gives. */
  who(source: string): Id {
    return (this.value(source) as View<Id>).source;
  }

  /** The subject, their force or its player. Nothing more happens to a character who has left. */
  target(kind: HolderKind = this.subject.kind): Holder | undefined {
    const id =
      this.evaluator.ownersOf(this.at.subject)[kind] ??
      refuse(`That needs a ${kind}, and ${this.subject.name} is not one.`);
    const holder = this.evaluator.holder(id);
    return holder.kind === 'character' && holder.gone ? undefined : holder;
  }

  change(change: Change): void {
    this.run.change(this.section, change);
  }

  write(line: TranscriptLine): void {
    this.run.write(this.section, line, this.at.subject);
  }

  note(text: string): void {
    this.write({ kind: 'note', text });
  }

  /** What every prompt starts from. */
  asking(name: string, label: string): Pick<Prompt, 'path' | 'label' | 'who'> {
    const who = this.at.subject === this.section.part.who?.id ? undefined : this.subject.name;
    return { path: this.run.distinct(`${this.at.path}/${name}`), label, who };
  }

  /** Puts a prompt on the page, and stops the section there if it is waiting. */
  show(prompt: Prompt): void {
    this.evaluator.spend(OUTPUT_EFFORT);
    this.section.shown.push(prompt);
    if (!prompt.waiting) return;
    this.section.waiting = true;
    throw HALT;
  }
}
