import { pictureId } from '../base/pictures.ts';
import { name } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

export const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/, 'A colour is written like "#7c2418"'));

/** How someone is known at a glance. The picture is a character's portrait, or the banner of a force or team. */
export const emblem = z.strictObject({ colour: z.optional(colour), picture: z.optional(pictureId) });
export type Emblem = z.infer<typeof emblem>;

/** A team is only a name that forces share, so its emblem is kept by that name. */
export const teamEmblem = z.strictObject({ team: name, emblem });
export type TeamEmblem = z.infer<typeof teamEmblem>;
