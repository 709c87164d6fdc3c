import type { Id } from '../../../shared/base/schemas.ts';
import type { Prompt } from '../../../shared/rules/prompts.ts';

/** A casualty's prompts hang from the section's key and then the number of the model that fell, counted from 1. */
const CASUALTY_PATH = /^casualty:([^/]+)\/(\d+)\//;

export function casualtyAsked({ path }: Prompt): { id: Id; model: number } | undefined {
  const [, id, model] = CASUALTY_PATH.exec(path) ?? [];
  return id ? { id, model: Number(model) } : undefined;
}

/** The same prompt, for another member of the group. */
export function askedOf(prompt: Prompt, model: number): Prompt {
  return { ...prompt, path: prompt.path.replace(CASUALTY_PATH, `casualty:$1/${model}/`) };
}
