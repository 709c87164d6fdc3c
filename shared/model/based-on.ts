import { natural, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

/** The revision of a built-in game that a rule set grew from. Its hashes tell the club's edits from the app's. */
export const basedOn = z.strictObject({
  revision: natural,
  hashes: z.record(z.string().check(z.maxLength(200)), whole),
});

export type BasedOn = z.infer<typeof basedOn>;
