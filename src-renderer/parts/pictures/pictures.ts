import {
  bytesInBase64,
  JPEG_URL,
  MAX_PICTURE_BYTES,
  PICTURE_SIDES,
  type PictureUse,
} from '../../../shared/base/pictures.ts';
import { refuse } from '../../../shared/base/refusal.ts';
import type { Id } from '../../../shared/base/schemas.ts';
import { call } from '../../session/client.svelte.ts';

export interface ChosenPicture {
  id: Id;
  width: number;
  height: number;
}

/** Tried in turn, until the picture is small enough. */
const QUALITIES = [0.82, 0.6, 0.4, 0.2];

const urls = new Map<Id, Promise<string | null>>();

/** A picture never changes, so it is fetched once. */
export function pictureUrl(campaign: Id, id: Id): Promise<string | null> {
  const url = urls.get(id) ?? call('picture', { campaign, id });
  urls.set(id, url);
  // One that is not served now may be after a Redo.
  void url.catch(() => null).then((found) => found ?? urls.delete(id));
  return url;
}

/** `createImageBitmap` turns a photograph the right way up, and takes no SVG. */
async function decoded(file: File): Promise<ImageBitmap> {
  const { chosen } = MAX_PICTURE_BYTES;
  if (file.size > chosen) refuse(`${file.name} is too large for a picture: the limit is ${chosen / 2 ** 20} MB.`);
  return createImageBitmap(file).catch(() =>
    refuse(`${file.name} is not a picture that can be read here. Save it as a JPEG or PNG, and choose that.`),
  );
}

/** Draws a file again at the size that its use needs, which leaves behind whatever else was in it, such as a location. */
export async function addPicture(campaign: Id, file: File, use: PictureUse): Promise<ChosenPicture> {
  const bitmap = await decoded(file);
  const scale = Math.min(1, PICTURE_SIDES[use] / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const drawing = canvas.getContext('2d') as CanvasRenderingContext2D;
  // A JPEG has no transparency, and would show it as black.
  drawing.fillStyle = 'white';
  drawing.fillRect(0, 0, width, height);
  drawing.imageSmoothingQuality = 'high';
  drawing.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  for (const quality of QUALITIES) {
    const jpeg = canvas.toDataURL('image/jpeg', quality).slice(JPEG_URL.length);
    if (bytesInBase64(jpeg) <= MAX_PICTURE_BYTES.stored)
      return { id: await call('addPicture', { campaign, jpeg }), width, height };
  }
  return refuse(`${file.name} has too much detail to store. Choose a smaller picture.`);
}
