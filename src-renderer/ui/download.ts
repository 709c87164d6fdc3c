import type { FileChunks } from '../../shared/base/transport.ts';

/** Saves a file. The desktop app asks where; a browser does as its user has set it to. */
export function download(name: string, content: string | FileChunks, type: string): void {
  const href = URL.createObjectURL(new Blob([content].flat() as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
