import { dequal } from 'dequal/lite';
import type { World } from '../../../shared/model/state.ts';
import type { Deed, Intent } from '../../../shared/play/deeds/index.ts';
import { draftEditsBetween, withDraftEdits } from '../../../shared/play/draft-edits.ts';
import type { Draft, Request } from '../../../shared/play/request.ts';
import { run, type Outcome } from '../../../shared/play/run.ts';
import type { Input } from '../../../shared/rules/inputs.ts';
import type { Prompt } from '../../../shared/rules/prompts.ts';
import type { Section } from '../../../shared/rules/run-context.ts';
import { newId } from '../../session/drafts.svelte.ts';
import { call } from '../../session/client.svelte.ts';

const HISTORY = 200;

/** What joins a box to a value. */
export interface Box<Value> {
  value: Value;
  problem?: string;
  onchange: (value: Value) => void;
}

interface Move {
  from: Draft;
  to: Draft;
}

/** A draft being filled in. All that is shown is derived by running it again. */
export class Wizard {
  draft: Draft;
  /** Record was tried, so blank fields now count as problems. */
  tried = $state(false);
  readonly outcome: Outcome = $derived.by(() => run(this.world, this.draft));
  readonly sections: ReadonlyMap<string, Section> = $derived(this.steadied(this.outcome.sections));
  private previous: ReadonlyMap<string, Section> = new Map();
  /** On a phone, the service throws the dice straight into the draft, which then comes back with them. */
  throwInDraft?: (prompt: Prompt, sides: number[]) => Promise<number[]>;
  /** On a phone, another player's dice are only to be looked at. */
  mayAnswer: (prompt: Prompt) => boolean = () => true;
  private past: Move[] = [];
  private future: Move[] = [];

  constructor(
    private readonly stateBefore: () => World,
    draft: Draft,
    private readonly keep: (draft: Draft) => void = () => undefined,
  ) {
    this.draft = $state.raw(draft);
  }

  get world(): World {
    return this.stateBefore();
  }

  /** A section that has not changed keeps its identity, so that its row is not drawn again. */
  private steadied(sections: Section[]): ReadonlyMap<string, Section> {
    const steady = (section: Section): Section => {
      const old = this.previous.get(section.key);
      return old && dequal(old, section) ? old : section;
    };
    return (this.previous = new Map(sections.map((section) => [section.key, steady(section)])));
  }

  protected become(draft: Draft): void {
    this.draft = draft;
    this.keep(draft);
  }

  edit(changes: Partial<Draft>): void {
    const to = { ...this.draft, ...changes };
    this.past = [...this.past.slice(-HISTORY), { from: this.draft, to }];
    this.future = [];
    this.become(to);
  }

  /** Takes back one move, but not what others have typed since, and never the app's own throws. */
  private travel(moves: Move[], takenBack: Move[]): void {
    const move = moves.pop();
    if (!move) return;
    const { draft } = this;
    const before = draft === move.to ? move.from : withDraftEdits(draft, draftEditsBetween(move.to, move.from));
    const to = { ...before, throws: draft.throws };
    takenBack.push({ from: draft, to });
    this.become(to);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  editRequest(changes: Partial<Request>): void {
    this.edit({ request: { ...this.draft.request, ...changes } });
  }

  addDeed(intent: Intent): void {
    this.editRequest({ deeds: [...this.draft.request.deeds, { ...intent, key: newId() }] });
  }

  editDeed<Kind extends Deed>({ key }: Kind, changes: Partial<Kind>): void {
    this.editRequest({
      deeds: this.draft.request.deeds.map((deed) => (deed.key === key ? { ...deed, ...changes } : deed)),
    });
  }

  removeDeed({ key }: Deed): void {
    this.editRequest({ deeds: this.draft.request.deeds.filter((deed) => deed.key !== key) });
  }

  answer({ path }: Prompt, input: Input, also: Partial<Draft> = {}): void {
    this.edit({ inputs: { ...this.draft.inputs, [path]: input }, ...also });
  }

  /** The main process throws the dice, and the draft notes that it did. */
  async throwFor(
    prompt: Prompt,
    sides: number[],
    asInput: (faces: number[]) => Input = (faces) => faces,
  ): Promise<void> {
    if (this.throwInDraft) return this.answer(prompt, asInput(await this.throwInDraft(prompt, sides)));
    const faces = await call('throwDice', { sides });
    const { path, label } = prompt;
    this.answer(prompt, asInput(faces), { throws: [...this.draft.throws, { path, label, faces }] });
  }

  /** Joins a box to one of a deed's fields: `<Field {...wizard.field(deed, 'name')} />`. */
  field<Kind extends Deed, Key extends keyof Kind & string>(deed: Kind, key: Key): Box<Kind[Key]> {
    const onchange = (value: unknown): void => this.editDeed(deed, { [key]: value } as Partial<Kind>);
    return { value: deed[key], problem: this.problemWith(deed.key, key, deed[key]), onchange };
  }

  /** What is wrong with a form field. A blank one is left in peace until Record is tried. */
  problemWith(section: string, field: string, typed: unknown = true): string | undefined {
    if (!typed && !this.tried) return undefined;
    return this.sections.get(section)?.problems.find((problem) => problem.field === field)?.message;
  }
}
