import { refuse } from './refusal.ts';

/** How a campaign file's name ends. */
export const ENDING = '.muster.json';

/** A name that every file system takes. */
export function fileStem(name: string): string {
  const stem = [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 50).join('').trim();
  return /^(|con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `Campaign ${stem}`.trim() : stem;
}

const KB = 1024;
const MB = 1024 * KB;

/** The largest file that each reader takes. A zipped one must also unpack to no more than this. */
export const MAX_BYTES = {
  roster: 10 * MB,
  workbook: 10 * MB,
  catalogue: 10 * MB,
  spreadsheet: MB,
  table: 256 * KB,
  'text list': 256 * KB,
  'batch of slips': MB,
  campaign: 256 * MB,
  'rule set': 8 * MB,
};

export function checkSize(kind: keyof typeof MAX_BYTES, size: number): void {
  const limit = MAX_BYTES[kind];
  if (size <= limit) return;
  refuse(`This is too large for a ${kind}: the limit is ${limit < MB ? `${limit / KB} kB` : `${limit / MB} MB`}.`);
}
