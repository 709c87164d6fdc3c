import { id, name, prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { change, type Change } from './changes/index.ts';
import { FATES } from './holders.ts';

const roll = z.strictObject({
  table: prose,
  faces: z.array(whole),
  modifiers: z.optional(z.array(z.strictObject({ label: prose, by: whole }))),
  total: whole,
  result: z.optional(prose),
  /** The app threw these dice. Otherwise they were typed. */
  app: z.optional(z.boolean()),
});

/** One sentence of the transcript. */
const line = z.strictObject({
  kind: z.enum(['roll', 'answer', 'change', 'note', 'override']),
  text: z.string(),
  /** Whom it is about, if not the part's subject. */
  who: z.optional(z.strictObject({ id, name })),
  /** Which of the part's changes it words. */
  of: z.optional(whole),
  roll: z.optional(roll),
});

/** One character's rolls, or one ransom. It applies whole, or is held back while the rest of the entry stands. */
export const part = z.strictObject({
  who: z.optional(z.strictObject({ id, name })),
  /** The title of its deed. */
  title: z.optional(prose),
  /** The fate that each character must have. */
  needs: z.optional(z.array(z.tuple([id, z.enum(FATES)]))),
  /** Its subject's kills, if no counter took them. */
  kills: z.optional(whole),
  /** It says who typed the entry, as it is or as it was before a correction. */
  typists: z.optional(z.enum(['present', 'former'])),
  /** The player who sent the entry, or their side of it, on a slip. */
  fromHome: z.optional(id),
  lines: z.array(line),
  changes: z.array(change),
});

export type Roll = z.infer<typeof roll>;
export type TranscriptLine = z.infer<typeof line>;
export type Part = z.infer<typeof part>;

/** Whole journals go through this, and `flatMap` takes several times as long as a loop. */
export function changesIn(parts: Part[]): Change[] {
  const all: Change[] = [];
  for (const { changes } of parts) for (const change of changes) all.push(change);
  return all;
}
