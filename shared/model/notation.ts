import { whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

const MAX_EXPRESSION = 1000;

/** Puts a field's documentation in the schema, from where it reaches the JSON Schema. */
export function doc<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return z.clone(schema).check(z.describe(description));
}

/** An optional field with its documentation. */
export function maybe<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return doc(z.optional(schema), description);
}

const MAX_LISTED = 5000;

/** A list as long as a game's lists can need. */
export const many = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniArray<Schema> =>
  z.array(schema).check(z.maxLength(MAX_LISTED));

/** A CEL expression, such as `self.role == 'hero'`. */
export const expression = z.string().check(z.minLength(1), z.maxLength(MAX_EXPRESSION));

/** A whole number, or an expression that gives one. */
export const amount = z.union([whole, expression]);
export type Amount = z.infer<typeof amount>;

/** Text in which each `{expression}` is replaced by its value. `{{` is a plain brace. */
export const template = z.string().check(z.maxLength(2000));

/** A name that a step binds, for later expressions to use. */
export const variable = z.string().check(z.regex(/^[a-z][a-zA-Z0-9]{0,39}$/, 'A name is a word such as "price"'));

const PARAMETER_TYPES = ['int', 'string', 'bool', 'Character', 'Force', 'Item'] as const;
export const parameterType = z.enum(PARAMETER_TYPES);

/** Text that reads the same when it is used as a template. */
export function plain(text: string): string {
  return text.replaceAll('{', '{{');
}

const BLANK = /\{\{|\{([^{}]+)\}/g;

/** Replaces each expression of a template. `brace` is what a plain brace becomes. */
export function fillTemplate(text: string, fill: (expression: string) => string, brace = '{'): string {
  return text.replace(BLANK, (_, source?: string) => (source === undefined ? brace : fill(source)));
}

export const expressionsIn = (template: string): string[] =>
  [...template.matchAll(BLANK)].flatMap(([, source]) => source ?? []);
