import { Unzip, UnzipInflate } from 'fflate';
import { checkSize } from '../../base/files.ts';
import { Refusal, refuse } from '../../base/refusal.ts';

/** Deflate expands at most a thousandfold, so one slice cannot run far past the limit. */
const SLICE = 4096;
const DAMAGED = 'This zip file is damaged or cut short. Save the roster again.';

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** A Mac adds a binary `._name.ros` beside each file. */
function isRosterName(path: string): boolean {
  return /\.ros$/i.test(path) && !/(^|\/)\._/.test(path);
}

/** Unpacks the roster in a .rosz. It counts bytes as they come, because the sizes that a zip declares can be false. */
export function unzipRoster(zip: Uint8Array): Uint8Array {
  const names: string[] = [];
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = new Unzip((file) => {
    names.push(file.name);
    if (!isRosterName(file.name)) return;
    if (chunks.length > 0) refuse('This zip file holds several rosters. Unpack it and import them one at a time.');
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkSize('roster', (size += chunk.length));
      chunks.push(chunk);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += SLICE) reader.push(zip.subarray(at, at + SLICE), at + SLICE >= zip.length);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
  if (names.some((name) => name.startsWith('xl/') || name === 'content.xml')) {
    refuse('This is a workbook. Save the sheet as CSV, or copy its cells and paste them.');
  }
  if (!names.some(isRosterName)) refuse('This zip file holds no roster (.ros).');
  const roster = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    roster.set(chunk, filled);
    filled += chunk.length;
  }
  return roster;
}
