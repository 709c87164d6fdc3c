import type { Holder } from '../../shared/model/holders.ts';
import { forcesOf, membersOf, playersOf, type World } from '../../shared/model/state.ts';
import type { Intent } from '../../shared/play/deeds/index.ts';
import type { Draft } from '../../shared/play/request.ts';
import { isPrompt, run, type Outcome } from '../../shared/play/run.ts';
import type { Input } from '../../shared/rules/inputs.ts';
import type { Prompt } from '../../shared/rules/prompts.ts';

/** Answers a prompt that is waiting. Undefined leaves it so. */
export type Answerer = (prompt: Prompt, outcome: Outcome) => Input | undefined;

/**
 * What a script says next. A plain value goes to the waiting prompt: a number's digits are the faces of several dice,
 * and a choice goes by the start of its label. An object reaches any prompts, waiting or not, by the start of their
 * labels. A function answers all that follows.
 */
export type Answer = Input | { [label: string]: Input } | Answerer;

/** Something that a user does on a page. */
export type Move = (page: Page) => void;

export function findNamed(world: World, name: string): Holder | undefined {
  const forces = forcesOf(world);
  const everyone = [...forces, ...forces.flatMap((force) => membersOf(world, force)), ...playersOf(world)];
  return everyone.find((holder) => holder.name === name);
}

function fail(message: string): never {
  throw new Error(`The script is wrong: ${message}`);
}

function inputFor(prompt: Prompt, said: Input): Input {
  if (prompt.kind === 'dice' && typeof said === 'number') {
    const faces = prompt.sides.length > 1 ? [...`${said}`].map(Number) : [said];
    return faces.length === prompt.sides.length ? faces : fail(`${prompt.label} takes ${prompt.sides.length} dice.`);
  }
  if (prompt.kind !== 'choice') return said;
  const { options, label } = prompt;
  const option =
    options.find(({ label }) => label === said) ?? options.find(({ label }) => label.startsWith(`${said}`));
  return option?.value ?? fail(`"${label}" does not offer ${said}.`);
}

/** A wizard being filled in by a script, which goes by names and labels as a player does. */
export class Page {
  readonly draft: Draft;
  outcome: Outcome;

  constructor(
    private readonly stateBefore: World,
    slot: string,
    /** The time at the table. */
    readonly now: string,
    moves: Move[],
  ) {
    this.draft = { slot, request: { deeds: [], note: '' }, inputs: {}, throws: [] };
    this.outcome = run(stateBefore, this.draft);
    for (const move of moves) move(this);
  }

  /** The campaign with all that is on the page so far. */
  get world(): World {
    return this.outcome.world;
  }

  named(name: string): Holder {
    return findNamed(this.world, name) ?? fail(`nobody is called ${name}.`);
  }

  redraw(): void {
    this.outcome = run(this.stateBefore, this.draft);
  }

  add(intent: Intent, answers: Answer[] = []): void {
    const key = `d${this.draft.request.deeds.length}`;
    this.draft.request.deeds.push({ ...intent, key });
    this.redraw();
    this.answer(key, answers);
  }

  /** The prompts of one section, with the questions that move its rolls. */
  prompts(key: string): Prompt[] {
    const shown = this.outcome.sections.find((section) => section.key === key)?.shown ?? [];
    return shown
      .filter(isPrompt)
      .flatMap((prompt) => (prompt.kind === 'dice' ? [...prompt.modifiers, prompt] : prompt));
  }

  answer(key: string, answers: Answer[]): void {
    const waiting = (): Prompt | undefined => this.prompts(key).find(({ waiting, problem }) => waiting && !problem);
    for (const answer of answers) {
      if (typeof answer === 'function') {
        for (let prompt = waiting(); prompt; prompt = waiting())
          this.enter(prompt, answer(prompt, this.outcome) ?? fail(`nothing answers "${prompt.label}".`));
      } else if (typeof answer === 'object' && !Array.isArray(answer)) {
        for (const [start, said] of Object.entries(answer)) {
          const prompt = this.prompts(key).findLast(({ label }) => label.startsWith(start));
          this.type(prompt ?? fail(`nothing asks "${start}".`), said);
        }
      } else this.type(waiting() ?? fail(this.outcome.problems[0]?.message ?? `nothing asks for ${answer}.`), answer);
    }
  }

  private type(prompt: Prompt, said: Input): void {
    this.enter(prompt, inputFor(prompt, said));
  }

  private enter({ path }: Prompt, input: Input): void {
    this.draft.inputs[path] = input;
    this.redraw();
  }
}
