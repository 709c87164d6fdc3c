import { MAX_PATH } from '../base/limits.ts';
import { prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

const path = z.string().check(z.maxLength(MAX_PATH));
const faces = z.array(whole).check(z.maxLength(100));

const input = z.union([faces, prose, whole, z.boolean()]);

/** Dice and answers, keyed by their prompt's path. A die that is not typed yet is 0. */
export const inputs = z.record(path, input);

/** As an entry keeps them. An object with hundreds of keys of its own takes many times the memory of a list. */
export const inputPairs = z.array(z.tuple([path, input]));

const thrown = z.strictObject({
  path,
  label: prose,
  faces,
  /** The dice that a phone asked for, which need not be the prompt's. */
  sides: z.optional(faces),
  /** It is in an earlier revision of the entry. */
  recorded: z.optional(z.boolean()),
});

/** Dice that the app threw, in order. */
export const throws = z.array(thrown);

export type Inputs = z.infer<typeof inputs>;
export type Input = Inputs[string];
export type Throw = z.infer<typeof throws>[number];
