import { randomInt } from 'node:crypto';
import { refuse } from '../../shared/base/refusal.ts';
import { counted, series } from '../../shared/base/words.ts';
import type { TranscriptLine } from '../../shared/model/part.ts';
import type { Inputs } from '../../shared/rules/inputs.ts';
import type { Prompt, RollPrompt } from '../../shared/rules/prompts.ts';
import { casualtyOf, type CasualtyOptions } from './casualty.ts';

const MAX_OWN_ROLLS = 200;

function diceText({ sides }: RollPrompt): string {
  return new Set(sides).size === 1
    ? `${sides.length > 1 ? `${sides.length} ` : 'a '}D${sides[0]}`
    : series(sides.map((size) => `a D${size}`));
}

function facesFor(prompt: RollPrompt, typed: string): number[] {
  const faces = typed.split(',').map((face) => face.trim());
  if (faces.length !== prompt.sides.length || !faces.every((face) => /^\d{1,3}$/.test(face))) {
    const example = prompt.sides.map((_, die) => die + 1).join(',');
    refuse(`${prompt.label} takes ${diceText(prompt)}, written like ${example}, and "${typed}" is not that.`);
  }
  return faces.map((face, die) => Number(face) || refuse(`A D${prompt.sides[die]} has no 0.`));
}

function nextStep(prompt: Prompt | undefined): string | null {
  if (!prompt) return null;
  if (prompt.kind === 'dice') return `Roll ${diceText(prompt)} for ${prompt.label}.`;
  if (prompt.kind !== 'choice') return prompt.label;
  const options = prompt.options.map(({ label }) => label);
  return `${prompt.label} (${series(options, 'or')})`;
}

function asJson(lines: TranscriptLine[], next: string | null): string {
  const rolls = lines
    .flatMap(({ roll }) => roll ?? [])
    .map(({ table, faces, total, result = String(total) }) => ({ table, faces, total, result }));
  const outcome = lines.filter(({ roll }) => !roll).map(({ text }) => text);
  return JSON.stringify({ rolls, outcome, next }, null, 2);
}

function asText(lines: TranscriptLine[], next: string | null): string {
  const told = lines.map(({ kind, text }) => (kind === 'roll' ? text : `  ${text}`));
  return [...told, ...(next ? [`Next: ${next}`] : [])].join('\n');
}

export async function roll(rules: string, typed: string[], options: CasualtyOptions): Promise<string> {
  const play = await casualtyOf(rules, options);
  const inputs: Inputs = {};
  let outcome = play(inputs);
  let used = 0;
  while (used < (typed.length || MAX_OWN_ROLLS)) {
    const [prompt] = outcome.waiting;
    if (prompt?.kind !== 'dice') break;
    const given = typed[used++];
    inputs[prompt.path] =
      given === undefined ? prompt.sides.map((size) => randomInt(1, size + 1)) : facesFor(prompt, given);
    outcome = play(inputs);
  }

  const next = nextStep(outcome.waiting[0]);
  if (!next && used < typed.length)
    refuse(`This needs ${counted(used, 'roll')}, so ${series(typed.slice(used))} is left over.`);
  const lines = outcome.parts.flatMap(({ lines }) => lines);
  return options.json ? asJson(lines, next) : asText(lines, next);
}
