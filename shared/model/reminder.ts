import { id, name, prose } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { doc, expression, many, maybe } from './notation.ts';

/** What an item, a type, a skill or a word of the glossary does in a game. */
export const reminder = z.strictObject({
  text: maybe(prose, 'A short reminder of what it does in a game'),
  profile: maybe(
    many(z.strictObject({ label: doc(name, 'The column heading'), value: doc(prose, 'What is printed under it') })),
    'Such as its range and strength',
  ),
  keywords: maybe(many(id), 'Words of the glossary that are printed with it'),
  see: maybe(many(id), 'Words of the glossary that its reminder mentions'),
});
export type Reminder = z.infer<typeof reminder>;

export const glossaryEntry = z.strictObject({
  id,
  name,
  aliases: maybe(many(name), 'Other names that people type for it'),
  ...reminder.shape,
  when: maybe(expression, 'Every character of whom this holds has it as a keyword'),
});
export type GlossaryEntry = z.infer<typeof glossaryEntry>;

export const REMINDER_KEYS = Object.keys(reminder.shape) as (keyof Reminder)[];
