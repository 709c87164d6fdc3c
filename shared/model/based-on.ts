import { natural, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import type { RuleEdit } from './rule-edits.ts';

/** The revision of a built-in game that a rule set grew from. Its hashes tell the club's edits from the app's. */
export const basedOn = z.strictObject({
  revision: natural,
  hashes: z.record(z.string().check(z.maxLength(200)), whole),
});

export type BasedOn = z.infer<typeof basedOn>;

/** What a newer revision of a built-in game would change in a campaign's rules. */
export interface RulesUpdate {
  /** What has changed, in players' words. */
  notes: string[];
  /** Each clashes, and so is asked about, if the club has changed that rule too. */
  edits: RuleEdit[];
}
