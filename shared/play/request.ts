import { id, name, natural, prose, typedValues, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { MAX_PLACES } from '../model/place.ts';
import { RESULTS } from '../model/results.ts';
import { inputs, throws } from '../rules/inputs.ts';
import { deed } from './deeds/index.ts';

const side = z.strictObject({
  /** Without a force, it is an opponent from outside the campaign. */
  force: z.optional(id),
  name: prose,
  fields: z.optional(typedValues),
  /** Sides with the same number are allies. */
  alliance: natural,
  result: z.optional(z.enum(RESULTS)),
  /** As typed, in a league that keeps scores. */
  score: z.optional(prose),
  fielded: z.array(id),
  /** Those whom the player unticked. Anyone else who becomes able to play is ticked. */
  benched: z.optional(z.array(id)),
});

const battle = z.strictObject({
  date: name,
  /** When its page was opened. It orders the battles of one day. */
  started: name,
  /** Which period it was played in, counted from 0. */
  period: natural,
  scenario: prose,
  /** The scenario's id, if it is one of the rule set's. */
  listed: z.optional(id),
  fields: typedValues,
  sides: z.array(side).check(z.maxLength(20)),
  /** How many models of each character or group fell. */
  casualties: z.record(id, whole),
  /** Casualties whose roll waits as an open matter. */
  putOff: z.array(id),
  /** It injures and advances, but does not score. */
  friendly: z.optional(z.boolean()),
  /** The fixture that it was opened from. */
  fixture: z.optional(id),
  /** The matter that this battle is fought to settle. */
  mission: z.optional(z.strictObject({ subject: id, matter: id })),
  /** The places that it is fought for. */
  stakes: z.optional(z.array(id).check(z.maxLength(MAX_PLACES))),
});

export const MAX_DEEDS = 2000;

/** One thing that a user does: a battle, some deeds, or a battle and the deeds that follow it. */
export const request = z.strictObject({
  battle: z.optional(battle),
  deeds: z.array(deed).check(z.maxLength(MAX_DEEDS)),
  note: prose,
  /** The page that it is filled in on, and the force whose limits it must keep. */
  page: z.optional(z.strictObject({ kind: z.enum(['muster', 'aftermath']), force: id })),
});

/** An unfinished wizard. Its slot becomes the slot of its entry, so recording it twice records it once. */
export const draft = z.strictObject({
  slot: id,
  /** The id of the revision that it was reopened from. */
  corrects: z.optional(id),
  request,
  inputs,
  throws,
});

export type Side = z.infer<typeof side>;
export type Battle = z.infer<typeof battle>;
export type Request = z.infer<typeof request>;
export type Draft = z.infer<typeof draft>;

/** Sorts battles into the order in which they were played. */
export function playOrder({ date, started }: Battle): string {
  return `${date} ${started}`;
}
