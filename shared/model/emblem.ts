import { pictureId } from '../base/pictures.ts';
import { z } from '../base/zod.ts';

export const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/, 'A colour is written like "#7c2418"'));

const none = z.literal('');

/** How someone is known at a glance. The picture is a portrait or a banner. An empty value takes a choice back. */
export const emblem = z.strictObject({
  colour: z.optional(z.union([colour, none])),
  picture: z.optional(z.union([pictureId, none])),
});
export type Emblem = z.infer<typeof emblem>;

/** A team is only a name that forces share, so its emblem is kept by that name. */
export interface TeamEmblem {
  team: string;
  emblem: Emblem;
}
