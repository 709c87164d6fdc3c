import type { CommandName, InputOf, OutputOf, Update } from '../../shared/api.ts';
import type { Id, Values } from '../../shared/base/schemas.ts';
import { patched, stateFrom } from '../../shared/model/patch.ts';
import { USUAL_SCORING } from '../../shared/model/results.ts';
import type { State } from '../../shared/model/state.ts';
import type { Intent } from '../../shared/play/deeds/index.ts';
import type { Battle, Draft } from '../../shared/play/request.ts';
import { run, summaryOf, type Outcome } from '../../shared/play/run.ts';
import { Page, type Answerer, type Move } from './page.ts';

/** Runs a command of the real service, and throws its refusal. */
export type Call = <Name extends CommandName>(command: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;

/** Answers waiting prompts until none is left, or the answerer gives up. */
export function playOut(state: State, draft: Draft, answer: Answerer): Outcome {
  for (;;) {
    const outcome = run(state, draft);
    const [prompt] = outcome.waiting;
    const input = prompt && !prompt.problem ? answer(prompt, outcome) : undefined;
    if (!prompt || input === undefined) return outcome;
    draft.inputs[prompt.path] = input;
  }
}

/** Someone at the laptop: keeps a campaign's state as a window does, and records through the real commands. */
export class Seat {
  private made = 0;

  private constructor(
    readonly call: Call,
    readonly campaign: Id,
    public state: State,
    public version: string,
  ) {}

  static async take(call: Call, campaign: Id): Promise<Seat> {
    const opened = await call('open', { campaign });
    return new Seat(call, campaign, stateFrom(opened), opened.version);
  }

  static async found(
    call: Call,
    name: string,
    rules: InputOf<'create'>['rules'],
    settings: Values = {},
  ): Promise<Seat> {
    const { scoring = USUAL_SCORING } = typeof rules === 'string' ? await call('builtInRules', { game: rules }) : rules;
    return Seat.take(call, await call('create', { name, rules, settings, scoring }));
  }

  newId(): Id {
    return `v${this.version}-${++this.made}`;
  }

  draft(intents: Intent[], battle?: Battle, note = ''): Draft {
    const deeds = intents.map((intent, index) => ({ ...intent, key: `d${index}` }));
    return { slot: this.newId(), request: { ...(battle && { battle }), deeds, note }, inputs: {}, throws: [] };
  }

  apply({ patch, version }: Update): void {
    this.state = patched(this.state, patch);
    this.version = version;
  }

  /** Only a battle or a correction can belong anywhere but last. */
  async groundOf(draft: Draft): Promise<State> {
    const stateBefore =
      (draft.request.battle ?? draft.corrects) && (await this.call('stateBefore', { campaign: this.campaign, draft }));
    return stateBefore ? stateFrom(stateBefore) : this.state;
  }

  async record(draft: Draft, answer: Answerer = () => undefined, reason?: string): Promise<Outcome> {
    return this.save(draft, playOut(await this.groundOf(draft), draft, answer), reason);
  }

  /** Records a draft that has been played out. The service refuses if its own run comes out differently. */
  async save(draft: Draft, outcome: Outcome, reason?: string): Promise<Outcome> {
    this.apply(await this.call('record', { campaign: this.campaign, draft, seen: summaryOf(outcome.parts), reason }));
    return outcome;
  }

  page(...moves: Move[]): Page {
    return new Page(this.state, this.newId(), new Date().toISOString(), moves);
  }

  /** Records a script's moves as one entry. */
  play(...moves: Move[]): Promise<Outcome> {
    return this.record(this.page(...moves).draft);
  }
}
