import { jpeg, pictureId } from '../base/pictures.ts';
import { id, name, natural, prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import type { Change } from '../model/changes/index.ts';
import { changesIn, part, type Part } from '../model/part.ts';
import type { RuleEdit } from '../model/rule-edits.ts';
import type { Deed } from '../play/deeds/index.ts';
import { draft, request, type Request } from '../play/request.ts';
import { inputPairs, throws } from '../rules/inputs.ts';
import { ruleSet, wellFormedEdit } from '../rules/schema.ts';

const moment = z.iso.datetime({ offset: true });

/** The letter that starts a fractional index gives the length of its whole part, and a fraction never ends in 0. */
function isFractionalIndex(key: string): boolean {
  const head = key.charCodeAt(0);
  const whole = 2 + (key >= 'a' ? head - 'a'.charCodeAt(0) : 'Z'.charCodeAt(0) - head);
  return /^[A-Za-z][0-9A-Za-z]{1,999}$/.test(key) && key.length >= whole && !key.slice(whole).endsWith('0');
}

function hasWellFormedEdits({ changes }: Part): boolean {
  const edits = changes.flatMap((change) => (change.kind === 'campaign' && change.ruleEdits) || []);
  return edits.every((edit) => z.safeParse(wellFormedEdit, edit).success);
}

/** A slot, a slash, and what tells the line from the entry's others. */
const lineId = z.string().check(z.regex(/^[\w:.-]{1,100}\/[\w:.-]{0,100}$/));

/** A reviewer's answer to "the same, or two?". Each of its `lines` counts, unless it `repeats` another of them. */
export const answer = z.strictObject({ lines: z.array(lineId), repeats: z.record(lineId, lineId) });

/** What a slot says. One with no request is empty: undone, or struck out. */
const content = z.strictObject({
  title: prose,
  /** When it was first written down. */
  at: moment,
  request: z.optional(request),
  inputs: z.optional(inputPairs),
  throws: z.optional(throws),
  parts: z.array(part.check(z.refine(hasWellFormedEdits, 'An edited rule is not well formed'))),
  /** The forces, players and places concerned, and `campaign` if it changes the campaign itself. */
  touches: z.array(id),
  /** A hash of its changes. */
  changesHash: whole,
  /** A hash of the history that it was worked out from. While that is unchanged, it needs no replay. */
  historyHash: whole,
  /** A hash of the doubts that a reviewer chose to let stand. */
  accepted: z.optional(whole),
  /** A slot that has one has nothing else. */
  answer: z.optional(answer),
  /** An answer of format 2: the slot that this one repeats, or false if it repeats none. */
  repeats: z.optional(z.union([id, z.literal(false)])),
});

const CAUSES = ['record', 'correct', 'strike', 'move', 'review', 'restore', 'keep', 'undo', 'redo'] as const;

export const entry = z.strictObject({
  id,
  /** Its lasting identity. */
  slot: id,
  /** In each slot the highest (revision, id) wins. */
  revision: natural,
  /** The revisions that this one knew of and replaced. Two that nothing replaces are rivals. */
  replaces: z.array(id),
  /** A fractional index. Slots fold by (place, slot). */
  place: z.string().check(z.refine(isFractionalIndex, 'Not a place in the journal')),
  /** The user's action. Its entries are written, undone and redone together. */
  step: z.strictObject({
    id,
    /** Counts up along each copy's history. */
    clock: natural,
    at: moment,
    title: prose,
    /** The latest steps that its copy had, and so, through them, all that it had seen. Format 1 did not record them. */
    after: z.optional(z.array(id)),
    /** Who made it: a laptop and, if one player did it alone from a phone, that player. */
    by: z.optional(z.strictObject({ laptop: id, player: z.optional(id) })),
    /** For an undo or redo, the step that it acts on. */
    of: z.optional(id),
  }),
  cause: z.enum(CAUSES),
  reason: z.optional(prose),
  content,
  /** The pictures that it was the first to name, for as long as they are in use. */
  pictures: z.optional(z.record(pictureId, jpeg)),
  /** Pictures that are removed for good, from every copy that this entry reaches. */
  erases: z.optional(z.array(pictureId)),
});

export const FORMAT = 3;

export const campaignFile = z.strictObject({
  format: z.literal(FORMAT),
  id,
  /** The name and rules that it began with. Later edits are entries. */
  name,
  rules: ruleSet,
  journal: z.array(entry),
  /** Only a backup has them. */
  drafts: z.optional(z.array(draft)),
});

export type Answer = z.infer<typeof answer>;
export type Content = z.infer<typeof content>;
export type Entry = z.infer<typeof entry>;
export type CampaignFile = z.infer<typeof campaignFile>;

export const changesOf = ({ content }: Entry): Change[] => changesIn(content.parts);

export const ruleEditsOf = (entry: Entry): RuleEdit[] =>
  changesOf(entry)
    .filter((change) => change.kind === 'campaign')
    .flatMap(({ ruleEdits = [] }) => ruleEdits);

/** The entry as if it had asked for these edits to the rules, and made them. */
export function withRuleEdits(entry: Entry, ruleEdits: RuleEdit[]): Entry {
  const edited = <One extends Change | Deed>(one: One): One =>
    one.kind === 'campaign' && one.ruleEdits ? { ...one, ruleEdits } : one;
  const { request, parts } = entry.content;
  const content = {
    ...entry.content,
    request: request && { ...request, deeds: request.deeds.map(edited) },
    parts: parts.map((part) => ({ ...part, changes: part.changes.map(edited) })),
  };
  return { ...entry, content };
}

/** An entry's request, to run again. Whole sections would overwrite later edits, so they become the edits that they made. */
export function requestOf(entry: Entry): Request | undefined {
  const { request } = entry.content;
  const deeds = request?.deeds.map((deed) => {
    if (deed.kind !== 'campaign' || !deed.rules) return deed;
    const { rules, ...rest } = deed;
    return { ...rest, ruleEdits: ruleEditsOf(entry) };
  });
  return request && deeds && { ...request, deeds };
}
