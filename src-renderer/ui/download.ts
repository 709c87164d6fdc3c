import type { FileChunks } from '../../shared/base/transport.ts';

/** iOS reads the file only once its user has agreed to the download. */
const KEPT_MS = 60_000;

/** Saves a file. The desktop app asks where; a browser does as its user has set it to. */
export function download(name: string, content: string | FileChunks, type: string): void {
  const href = URL.createObjectURL(new Blob([content].flat() as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
