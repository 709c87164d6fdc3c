import { id, name, natural, prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { part } from '../model/part.ts';
import { request } from '../play/request.ts';
import { inputPairs, throws } from '../rules/inputs.ts';
import { ruleSet } from '../rules/schema.ts';

const moment = z.iso.datetime({ offset: true });

/** The letter that starts a fractional index gives the length of its whole part, and a fraction never ends in 0. */
function isPlace(key: string): boolean {
  const head = key.charCodeAt(0);
  const whole = 2 + (key >= 'a' ? head - 'a'.charCodeAt(0) : 'Z'.charCodeAt(0) - head);
  return /^[A-Za-z][0-9A-Za-z]{1,999}$/.test(key) && key.length >= whole && !key.slice(whole).endsWith('0');
}

/** What a slot says. One with no request is empty: undone, or struck out. */
const content = z.strictObject({
  title: prose,
  /** When it was first written down. */
  at: moment,
  request: z.optional(request),
  inputs: z.optional(inputPairs),
  throws: z.optional(throws),
  parts: z.array(part),
  /** The forces and players concerned, and `campaign` if it changes the campaign itself. */
  touches: z.array(id),
  /** A hash of its changes. */
  print: whole,
  /** A hash of the history that it was worked out from. While that is unchanged, it needs no replay. */
  basis: whole,
  /** A hash of the doubts that a reviewer chose to let stand. */
  accepted: z.optional(whole),
});

const CAUSES = ['record', 'correct', 'strike', 'move', 'review', 'restore', 'undo', 'redo'] as const;

export const entry = z.strictObject({
  id,
  /** Its lasting identity. */
  slot: id,
  /** In each slot the highest (revision, id) wins. */
  revision: natural,
  /** The revisions that this one knew of and replaced. Two that nothing replaces are rivals. */
  replaces: z.array(id),
  /** A fractional index. Slots fold by (place, slot). */
  place: z.string().check(z.refine(isPlace, 'Not a place in the journal')),
  /** The user's action. Its entries are written, undone and redone together. */
  step: z.strictObject({
    id,
    /** Counts up along each copy's history. */
    clock: natural,
    at: moment,
    title: prose,
    /** For an undo or redo, the step that it acts on. */
    of: z.optional(id),
  }),
  cause: z.enum(CAUSES),
  reason: z.optional(prose),
  content,
});

export const FORMAT = 1;

export const campaignFile = z.strictObject({
  format: z.literal(FORMAT),
  id,
  /** The name and rules that it began with. Later edits are entries. */
  name,
  rules: ruleSet,
  journal: z.array(entry),
});

export type Content = z.infer<typeof content>;
export type Entry = z.infer<typeof entry>;
export type CampaignFile = z.infer<typeof campaignFile>;
