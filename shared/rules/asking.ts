import { MAX_NAME } from '../base/limits.ts';
import { readNumber, readText, type Reading } from '../base/typed.ts';
import { signed } from '../base/words.ts';
import { isFace } from '../dice/dice.ts';
import type { Roll } from '../model/part.ts';
import type { ChoicePrompt, Option, RollPrompt, TickPrompt, TypedPrompt } from './prompts.ts';
import type { Scene } from './step-context.ts';
import { asKnown } from './suggestions.ts';

export interface Question<Answer> {
  name: string;
  label: string;
  help?: string;
  /** With one, the question holds nothing up. */
  fallback?: Answer;
}

function answered(scene: Scene, label: string, answer: string): void {
  scene.write({ kind: 'answer', text: `${label}${/[?:]$/.test(label) ? '' : ':'} ${answer}` });
}

export function choicePrompt(scene: Scene, question: Question<string>, options: Option[]): ChoicePrompt {
  const asked = scene.asking(question.name, question.label);
  const offered = (value: unknown): string | undefined => options.find((option) => option.value === value)?.value;
  const value = offered(scene.pass.input(asked.path)) ?? offered(question.fallback);
  return { ...asked, kind: 'choice', help: question.help, options, value, waiting: value === undefined };
}

/** A choice of one is no question. */
export function choose(scene: Scene, question: Question<string>, options: Option[], lots?: string[]): string {
  if (options.length < 2) return options[0]?.value ?? '';
  const prompt = { ...choicePrompt(scene, question, options), lots };
  scene.show(prompt);
  const byApp = lots && scene.pass.thrown(prompt.path, [lots.indexOf(prompt.value ?? '') + 1]);
  const label = options.find(({ value }) => value === prompt.value)?.label ?? '';
  answered(scene, question.label, byApp ? `${label} (picked by the app)` : label);
  return prompt.value ?? '';
}

export function tickPrompt(scene: Scene, { name, label, help, fallback = false }: Question<boolean>): TickPrompt {
  const asked = scene.asking(name, label);
  const input = scene.pass.input(asked.path);
  return { ...asked, kind: 'tick', help, value: typeof input === 'boolean' ? input : fallback, waiting: false };
}

export function tick(scene: Scene, question: Question<boolean>): boolean {
  const prompt = tickPrompt(scene, question);
  scene.show(prompt);
  if (prompt.value) answered(scene, question.label, 'yes');
  return prompt.value;
}

/** Names the rule and waits for the organiser's word. The record shows that it was given. */
export function override(scene: Scene, name: string, rule: string): void {
  const prompt = tickPrompt(scene, { name, label: rule });
  scene.show({ ...prompt, override: true, waiting: !prompt.value });
  scene.write({ kind: 'override', text: `Overridden: ${rule}` });
}

function typed<Answer extends string | number>(
  scene: Scene,
  { name, label, help, fallback }: Question<Answer>,
  { kind, suggestions }: Pick<TypedPrompt, 'kind' | 'suggestions'>,
  read: (text: string) => Reading<Answer>,
): Answer {
  const { path, who } = scene.asking(name, label);
  const value = String(scene.pass.input(path) ?? '');
  const { value: answer, problem } = value.trim() === '' ? { value: fallback, problem: undefined } : read(value);
  const waiting = answer === undefined;
  scene.show({ kind, path, label, who, help, suggestions, value, problem, fallback: fallback?.toString(), waiting });
  if (answer) answered(scene, label, String(answer));
  return answer as Answer;
}

export function askNumber(scene: Scene, question: Question<number>, min?: number, max?: number): number {
  return typed(scene, question, { kind: 'number' }, (text) => readNumber(text, 'This', min, max));
}

export function askText(scene: Scene, question: Question<string>, suggestions?: string[]): string {
  return typed(scene, question, { kind: 'text', suggestions }, (text) =>
    readText(asKnown(text, suggestions), 'This', MAX_NAME),
  );
}

/** Waits until every die shows a face that it has. */
export function askDice(
  scene: Scene,
  { name, label }: Question<never>,
  sides: number[],
  table: Pick<RollPrompt, 'layout' | 'modifiers'> = { modifiers: [] },
): RollPrompt {
  const asked = scene.asking(name, label);
  const input = scene.pass.input(asked.path);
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
  scene.show(prompt);
  return prompt;
}

/** "Injury: 3, 4, −1 (In a challenge) = 6, Recovery". */
export function writeRoll(scene: Scene, prompt: RollPrompt, total: number, more: Partial<Roll> = {}): void {
  const { label, faces, path } = prompt;
  const roll: Roll = { table: label, faces, total, ...more, ...(scene.pass.thrown(path, faces) && { app: true }) };
  const { read } = prompt.layout?.dice ?? {};
  const kept = read === 'lowest' || read === 'highest' ? [`keeping the ${read}`] : [];
  const terms = [...faces, ...kept, ...(roll.modifiers ?? []).map(({ label, by }) => `${signed(by)} (${label})`)];
  const sum = prompt.outcome && terms.length > 1 ? ` = ${total}` : '';
  const text = `${label}: ${terms.join(', ')}${sum}${roll.result ? `, ${roll.result}` : ''}`;
  scene.write({ kind: 'roll', text: roll.app ? `${text} (rolled by the app)` : text, roll });
}
