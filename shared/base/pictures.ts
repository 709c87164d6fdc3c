import { z } from './zod.ts';

/** A picture is named by a digest of its bytes, so it is stored once however often it is used. */
export const PICTURE_ID = 'picture-[0-9a-f]{24}';
export const pictureId = z.string().check(z.regex(new RegExp(`^${PICTURE_ID}$`), 'That is not a picture'));

/** What each use of a picture is shrunk to fit, in pixels along its longer side. */
export const PICTURE_SIDES = { portrait: 360, banner: 900, photograph: 1400, map: 2400 };
export type PictureUse = keyof typeof PICTURE_SIDES;

const MB = 2 ** 20;

/** The file that a user chooses, one picture as it is stored, and all of a campaign's together. */
export const MAX_PICTURE_BYTES = { chosen: 40 * MB, stored: 1.5 * MB, campaign: 100 * MB };

export const bytesInBase64 = (text: string): number => (text.length * 3) / 4;

/** Every picture is stored as a JPEG, in base 64. Nothing else can be, so none can hold a script. */
export const jpeg = z.string().check(
  z.refine((text) => bytesInBase64(text) <= MAX_PICTURE_BYTES.stored, {
    error: 'The picture is too large',
    abort: true,
  }),
  z.regex(/^\/9j\/[A-Za-z0-9+/]+={0,2}$/, 'That is not a JPEG picture'),
);

export const JPEG_URL = 'data:image/jpeg;base64,';
