import { id, name, prose, whole, type Id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

export const scorer = z.union([z.strictObject({ force: id }), z.strictObject({ team: name })]);

/** Points in the standings for something other than a result, such as painting. A penalty is a negative bonus. */
export const bonus = z.strictObject({ to: scorer, points: whole, reason: name });

/** One of the club's own awards, to a player, a force or a character. Several can hold one title. */
export const award = z.strictObject({ title: name, who: id, citation: prose });

export type Scorer = z.infer<typeof scorer>;
export type Bonus = z.infer<typeof bonus>;
type Award = z.infer<typeof award>;

export interface Merits {
  /** A force's bonus stays with the player who earned it, as a result does. */
  bonuses: (Bonus & { player?: Id })[];
  awards: Award[];
}

export const NO_MERITS: Merits = { bonuses: [], awards: [] };
