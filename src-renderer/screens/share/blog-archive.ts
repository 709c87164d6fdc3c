import { strToU8, zipSync } from 'fflate';
import type { BlogPost } from '../../../shared/reports/writers/blog.ts';

const DRAWING_WIDTH = 1400;

const bytesOf = (url: string): Uint8Array => strToU8(atob(url.slice(url.indexOf(',') + 1)), true);

async function pngOf(svg: string): Promise<Uint8Array> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const height = Math.round((DRAWING_WIDTH * image.naturalHeight) / image.naturalWidth);
  const canvas = Object.assign(document.createElement('canvas'), { width: DRAWING_WIDTH, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Its lettering is dark, and a blog may be too.
  context.fillStyle = 'white';
  context.fillRect(0, 0, DRAWING_WIDTH, height);
  context.drawImage(image, 0, 0, DRAWING_WIDTH, height);
  return bytesOf(canvas.toDataURL());
}

/** A zip file of the post and its pictures. */
export async function archiveOf({ page, photographs, drawings }: BlogPost): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = { 'post.html': strToU8(page) };
  for (const [name, url] of Object.entries(photographs)) files[name] = bytesOf(url);
  for (const [name, svg] of Object.entries(drawings)) files[name] = await pngOf(svg);
  return zipSync(files, { level: 0 });
}
