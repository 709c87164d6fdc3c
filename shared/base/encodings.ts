import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

function isUtf8(bytes: Uint8Array): boolean {
  try {
    utf8toString(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads UTF-8, UTF-16 with a byte-order mark, and Windows-1252. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
