import { series } from '../base/words.ts';
import { RESULT_VERBS, type BattleResult } from '../model/results.ts';
import { nameIn, type World } from '../model/state.ts';
import type { Prompt } from '../rules/prompts.ts';
import type { Deed } from './deeds/index.ts';
import type { DraftEdit } from './draft-edits.ts';
import type { Draft } from './request.ts';
import { isPrompt, run, type Outcome } from './run.ts';

// What someone typed into a draft, in words, for when it has to be shown apart from its page.

function answerText(value: unknown, prompt?: Prompt): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const chosen = prompt?.kind === 'choice' && prompt.options.find((option) => option.value === value);
  if (chosen) return chosen.label;
  const parts = prompt?.kind === 'keep' ? prompt.kept.map((die) => prompt.faces[die]) : [value].flat();
  return parts.filter(Boolean).join(', ') || 'blank';
}

function inputText(world: World, { sections }: Outcome, path: string, value: unknown): string {
  const [key = ''] = path.split('/');
  const section = sections.find((one) => one.key === key);
  const prompt = section?.shown
    .filter(isPrompt)
    .flatMap((shown) => (shown.kind === 'dice' ? [shown, ...shown.modifiers] : shown))
    .find((shown) => shown.path === path);
  // The campaign may have moved on, so that the question is no longer asked.
  const who = prompt?.who ?? section?.part.who?.name ?? world.holders.get(key.slice(key.indexOf(':') + 1))?.name;
  const label = prompt?.label ?? (Array.isArray(value) ? 'Dice' : 'Answer');
  return `${who ? `${who}, ` : ''}${label}: ${answerText(value, prompt)}`;
}

function sideText(world: World, [side = '', part, id = '']: string[], value: unknown): string | undefined {
  const name = world.holders.get(side.slice(0, side.lastIndexOf(' ')))?.name ?? 'The opponent';
  if (part === 'result') return value ? `${name} ${RESULT_VERBS[value as BattleResult]}` : undefined;
  if (part === 'score') return `${name}, score: ${answerText(value)}`;
  // Screens tick people by themselves. What a player does always shows in who is benched.
  if (part === 'benched') return `${nameIn(world, id)} ${value ? 'did not play' : 'played'}`;
  return part === 'fielded' ? undefined : `${name}: ${answerText(value)}`;
}

function battleText(world: World, [part, ...inner]: string[], value: unknown): string | undefined {
  const [id = ''] = inner;
  const { places, rules } = world.campaign;
  if (part === 'sides') return sideText(world, inner, value);
  if (part === 'putOff') return `${nameIn(world, id)} rolls ${value ? 'later' : 'now'}`;
  if (part === 'casualties')
    return `${Number(value) > 1 ? `${value} of ` : ''}${nameIn(world, id)} ${value ? 'fell' : 'did not fall'}`;
  if (part === 'scenario') return `Scenario: ${answerText(value)}`;
  if (part === 'fields') return `${rules.fields?.find((field) => field.id === id)?.label ?? id}: ${answerText(value)}`;
  if (part === 'friendly') return value ? 'It was a friendly' : 'It was no friendly';
  if (part === 'mission') return value ? 'It was fought as a mission' : 'It was no mission';
  if (part !== 'stakes') return undefined;
  const stakes = places.filter((place) => [value].flat().includes(place.id));
  return `It was fought for ${series(stakes.map(({ name }) => name)) || 'no place'}`;
}

function deedText(world: World, draft: Draft, deed: Deed): string {
  const { title } = run(world, { ...draft, request: { deeds: [deed], note: '' } });
  const written = ['headline' in deed && deed.headline, 'text' in deed && deed.text];
  return [title, ...written].filter(Boolean).join(': ');
}

/** A line for each thing that these edits say. `draft` has them in it already. */
export function typedIn(world: World, draft: Draft, edits: DraftEdit[]): string[] {
  const outcome = run(world, draft);
  const lines = edits.map(({ path: [root, key = '', ...inner], value }) => {
    if (root === 'inputs') return inputText(world, outcome, key, value);
    if (root === 'battle') return battleText(world, [key, ...inner], value);
    if (root === 'request' && key === 'note') return `Notes: ${answerText(value)}`;
    if (root !== 'deeds') return undefined;
    const deed = draft.request.deeds.find((one) => key.startsWith(`${one.key} `));
    return deed ? deedText(world, draft, deed) : 'Something was taken off the page';
  });
  return [...new Set(lines)].filter((line) => line !== undefined);
}
