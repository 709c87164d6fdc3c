import { MAX_NAME } from '../base/limits.ts';
import type { Id } from '../base/schemas.ts';
import { readNumber, readText, type Reading } from '../base/typed.ts';
import { signed } from '../base/words.ts';
import { isFace, totalOf, type Dice } from '../dice/dice.ts';
import { entryOf } from '../model/listed.ts';
import type { Roll } from '../model/part.ts';
import type { ChoicePrompt, Option, RollPrompt, TickPrompt, TypedPrompt } from './prompts.ts';
import type { StepContext } from './step-context.ts';
import { asKnown } from './suggestions.ts';

export interface Question<Answer> {
  name: string;
  label: string;
  help?: string;
  /** With one, the question holds nothing up. */
  fallback?: Answer;
}

function answered(context: StepContext, label: string, answer: string): void {
  context.write({ kind: 'answer', text: `${label}${/[?:]$/.test(label) ? '' : ':'} ${answer}` });
}

export function choicePrompt(context: StepContext, question: Question<string>, options: Option[]): ChoicePrompt {
  const asked = context.asking(question.name, question.label);
  const offered = (value: unknown): string | undefined => options.find((option) => option.value === value)?.value;
  const value = offered(context.run.input(asked.path)) ?? offered(question.fallback);
  const problem = options.find((option) => option.value === value)?.barred;
  const waiting = value === undefined || problem !== undefined;
  return { ...asked, kind: 'choice', help: question.help, options, value, waiting, ...(problem && { problem }) };
}

/** A choice of one is no question. */
export function choose(context: StepContext, question: Question<string>, options: Option[], lots?: string[]): string {
  if (options.length < 2 && !options[0]?.barred) return options[0]?.value ?? '';
  const prompt = { ...choicePrompt(context, question, options), lots };
  context.show(prompt);
  const byApp = lots && context.run.thrown(prompt.path, [lots.indexOf(prompt.value ?? '') + 1], [lots.length]);
  const label = options.find(({ value }) => value === prompt.value)?.label ?? '';
  answered(context, question.label, byApp ? `${label} (picked by the app)` : label);
  return prompt.value ?? '';
}

/** A choice among things that go by their names. */
export function chooseAmong<Thing extends { id: Id; name: string }>(
  context: StepContext,
  question: Question<Id>,
  things: Thing[],
): Thing | undefined {
  const options = things.map(({ id, name }) => ({ value: id, label: name }));
  return entryOf(things, choose(context, question, options));
}

export function tickPrompt(
  context: StepContext,
  { name, label, help, fallback = false }: Question<boolean>,
): TickPrompt {
  const asked = context.asking(name, label);
  const input = context.run.input(asked.path);
  return { ...asked, kind: 'tick', help, value: typeof input === 'boolean' ? input : fallback, waiting: false };
}

export function tick(context: StepContext, question: Question<boolean>): boolean {
  const prompt = tickPrompt(context, question);
  context.show(prompt);
  if (prompt.value) answered(context, question.label, 'yes');
  return prompt.value;
}

/** Names the rule and waits for the organiser's word. The record shows that it was given. */
export function override(context: StepContext, name: string, rule: string): void {
  const prompt = tickPrompt(context, { name, label: rule });
  context.show({ ...prompt, override: true, waiting: !prompt.value });
  context.write({ kind: 'override', text: `Overridden: ${rule}` });
}

function typed<Answer extends string | number>(
  context: StepContext,
  { name, label, help, fallback }: Question<Answer>,
  box: Pick<TypedPrompt, 'kind' | 'suggestions' | 'mayBeNegative'>,
  read: (text: string) => Reading<Answer>,
): Answer {
  const { path, who } = context.asking(name, label);
  const value = String(context.run.input(path) ?? '');
  const { value: answer, problem } = value.trim() === '' ? { value: fallback, problem: undefined } : read(value);
  const waiting = answer === undefined;
  context.show({ ...box, path, label, who, help, value, problem, fallback: fallback?.toString(), waiting });
  if (answer) answered(context, label, String(answer));
  return answer as Answer;
}

export function askNumber(context: StepContext, question: Question<number>, min?: number, max?: number): number {
  const mayBeNegative = min === undefined || min < 0;
  return typed(context, question, { kind: 'number', mayBeNegative }, (text) => readNumber(text, 'This', min, max));
}

export function askText(context: StepContext, question: Question<string>, suggestions?: string[]): string {
  return typed(context, question, { kind: 'text', suggestions }, (text) =>
    readText(asKnown(text, suggestions), 'This', MAX_NAME),
  );
}

/** Waits until every die shows a face that it has. */
export function askDice(
  context: StepContext,
  { name, label }: Question<never>,
  sides: number[],
  table: Pick<RollPrompt, 'layout' | 'modifiers'> = { modifiers: [] },
): RollPrompt {
  const asked = context.asking(name, label);
  const input = context.run.input(asked.path);
  const faces = sides.map((_, die) => (Array.isArray(input) ? (input[die] ?? 0) : 0));
  const bad = sides.findIndex((size, die) => !isFace(faces[die] ?? 0, size) && faces[die] !== 0);
  const problem = bad < 0 ? undefined : `A D${sides[bad]} has no ${faces[bad]}.`;
  const prompt: RollPrompt = {
    ...asked,
    ...table,
    kind: 'dice',
    sides,
    faces,
    problem,
    waiting: bad >= 0 || faces.includes(0),
  };
  context.show(prompt);
  return prompt;
}

/** "Injury: 3, 4, −1 (In a challenge) = 6, Recovery". */
export function writeRoll(context: StepContext, prompt: RollPrompt, total: number, more: Partial<Roll> = {}): void {
  const { label, faces, path, sides } = prompt;
  const roll: Roll = {
    table: label,
    faces,
    total,
    ...more,
    ...(context.run.thrown(path, faces, sides) && { app: true }),
  };
  const { read } = prompt.layout?.dice ?? {};
  const kept = read === 'lowest' || read === 'highest' ? [`keeping the ${read}`] : [];
  const terms = [...faces, ...kept, ...(roll.modifiers ?? []).map(({ label, by }) => `${signed(by)} (${label})`)];
  const sum = prompt.outcome && terms.length > 1 ? ` = ${total}` : '';
  const text = `${label}: ${terms.join(', ')}${sum}${roll.result ? `, ${roll.result}` : ''}`;
  context.write({ kind: 'roll', text: roll.app ? `${text} (rolled by the app)` : text, roll });
}

/** Asks for dice that are added up and are on no table, and writes the roll down. */
export function askTotal(context: StepContext, { name, label }: Question<never>, dice: Dice, bonus = 0): number {
  const prompt = askDice(context, { name, label: bonus ? `${label}, ${signed(bonus)}` : label }, dice.sides);
  const total = totalOf(dice, prompt.faces) + bonus;
  prompt.outcome = { total };
  writeRoll(context, prompt, total);
  return total;
}
