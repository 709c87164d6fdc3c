import { id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { doc, expression, maybe, template, variable } from './notation.ts';

export const queryShape = {
  from: doc(z.enum(['members', 'opponents', 'items', 'marks', 'stats', 'entries']), 'What to look through'),
  of: maybe(expression, 'Whose. The subject’s, if left out'),
  catalogue: maybe(id, 'Which catalogue, for `entries`'),
  as: doc(variable, 'The name that each one goes by'),
  where: z.optional(expression),
};
export type Query = z.infer<z.ZodMiniObject<typeof queryShape>>;

export const tallyShape = {
  ...queryShape,
  each: maybe(expression, 'What each one counts for. 1, if left out'),
  highest: maybe(z.boolean(), 'Take the highest in place of the sum'),
};
export const tally = z.strictObject({
  ...tallyShape,
  working: maybe(template, 'How each one’s amount comes about, to show beside it'),
});
export type Tally = z.infer<typeof tally>;
