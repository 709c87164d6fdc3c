import { Unzip, UnzipInflate } from 'fflate';
import { checkSize, type MAX_BYTES } from '../base/files.ts';
import { Refusal } from '../base/refusal.ts';

/** Deflate expands at most a thousandfold, so one slice cannot run far past the limit. */
const SLICE = 4096;
const DAMAGED = 'This zip file is damaged or cut short. Save it again.';

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

/**
 * Unpacks the files whose paths match, up to the limit for `kind` between them.
 * It counts bytes as they come, because the sizes that a zip declares can be false.
 */
export function unzip(
  zip: Uint8Array,
  wanted: Pick<RegExp, 'test'>,
  kind: keyof typeof MAX_BYTES,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  const reader = new Unzip((file) => {
    // A Mac adds a binary `._name` beside each file.
    if (!wanted.test(file.name) || /(^|\/)\._/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    files.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkSize(kind, (size += chunk.length));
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
  return new Map([...files].map(([path, chunks]) => [path, joined(chunks)]));
}
