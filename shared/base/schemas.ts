import { MAX_NAME, MAX_NUMBER, MAX_PROSE } from './limits.ts';
import { refuse } from './refusal.ts';
import { z } from './zod.ts';

/** Ids are used as object keys, so `constructor` and its kin are not ids. */
export const id = z.string().check(
  z.regex(/^[\w:.-]{1,100}$/, 'An id takes only letters, digits, "-", "_", "." and ":"'),
  z.refine((text) => !(text in Object.prototype), 'That word cannot be an id'),
);
export const name = z.string().check(z.maxLength(MAX_NAME));
export const prose = z.string().check(z.maxLength(MAX_PROSE));
export const whole = z.int().check(z.gte(-MAX_NUMBER), z.lte(MAX_NUMBER));
export const natural = z.int().check(z.gte(0), z.lte(MAX_NUMBER));

/** What a field or a setting holds. */
export const value = z.union([prose, whole, z.boolean(), z.array(name)]);
export const values = z.record(id, value);

export type Id = string;
export type Value = z.infer<typeof value>;
export type Values = Record<Id, Value>;

/** Forms hand over what was typed, so a draft keeps it whether or not it makes sense yet. */
export const typedValues = z.record(id, z.union([prose, z.boolean()]));
export type TypedValues = z.infer<typeof typedValues>;

/** Of a union's complaints, the deepest is the one about what the writer meant. */
function deepest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const [inner] = issue.errors
    .flat()
    .map(deepest)
    .sort((a, b) => b.path.length - a.path.length);
  return inner?.path.length ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** Parses data, or refuses with the first thing that is wrong and where it is. */
export function conform<Schema extends z.ZodMiniType>(schema: Schema, data: unknown, lead: string): z.infer<Schema> {
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;
  const { path, message } = deepest(result.error.issues[0] as z.core.$ZodIssue);
  return refuse(`${lead}${path.length > 0 ? ` at ${z.core.toDotPath(path)}` : ''}: ${message}.`);
}
