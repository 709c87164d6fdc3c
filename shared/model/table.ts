import { id, name, prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { amount, doc, expression, maybe, template } from './notation.ts';
import type { Steps, StepsSchema } from './step.ts';

export const MAX_ROWS = 500;

export const reroll = z.strictObject({
  when: doc(expression, 'Tested on every result before the roll, with `total` bound'),
  because: doc(template, 'Why the roll does not stand'),
  optional: maybe(z.boolean(), 'The player may keep the result'),
  once: maybe(z.boolean(), 'The second roll stands'),
  slides: maybe(
    z.boolean(),
    'For a row: in place of a new roll, take the next lower row that slides, or else the next higher',
  ),
});
export type Reroll = z.infer<typeof reroll>;

const rowFacts = z.strictObject({
  from: doc(whole, 'The lowest total, inclusive'),
  to: doc(whole, 'The highest total, inclusive'),
  andUp: maybe(z.boolean(), 'Show the range as "6+"'),
  title: name,
  text: z.optional(prose),
  reroll: z.optional(reroll),
});
export interface Row extends z.infer<typeof rowFacts> {
  steps?: Steps;
}

/** Steps hold rows and rows hold steps, so the schema for steps is passed in. */
export function rowsOf(steps: StepsSchema): z.ZodMiniType<Row[]> {
  return z.array(z.extend(rowFacts, { steps: z.optional(steps) })).check(z.maxLength(MAX_ROWS));
}

export const bookRow = z.strictObject({
  title: name,
  stat: maybe(id, 'The stat that it changes'),
  by: z.optional(whole),
  limit: maybe(whole, 'The value at which that stat improves no further'),
});
export type BookRow = z.infer<typeof bookRow>;

export const book = z.strictObject({
  page: doc(name, 'Where the players find the table'),
  raisesStat: maybe(z.boolean(), 'Each row raises a stat to a limit, and may be taken again'),
  rows: maybe(z.record(z.string().check(z.regex(/^\d+$/)), bookRow), 'Rows typed in so far, by total'),
});

export const modifier = z.strictObject({
  id,
  label: template,
  by: maybe(amount, 'What it adds when ticked, or always if it is automatic'),
  automatic: maybe(z.boolean(), 'Worked out from the character, with no question'),
  options: maybe(
    z.array(z.strictObject({ label: template, by: whole })).check(z.minLength(2), z.maxLength(30)),
    'Alternatives, of which the first is the default',
  ),
  when: z.optional(expression),
});
export type Modifier = z.infer<typeof modifier>;

export const variant = z.strictObject({
  when: expression,
  dice: name,
  keep: maybe(z.enum(['lowest', 'highest']), 'Keep one die of the pool'),
});
