/** How a campaign file's name ends. */
export const ENDING = '.muster.json';

/** A name that every file system takes. */
export function fileStem(name: string): string {
  const stem = [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 50).join('').trim();
  return /^(|con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `Campaign ${stem}`.trim() : stem;
}
