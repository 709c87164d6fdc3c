import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { checkSize } from '../base/files.ts';
import { fingerprint } from '../base/hash.ts';
import { readJsonText } from '../base/json.ts';
import { attempt, refuse } from '../base/refusal.ts';
import { conform } from '../base/schemas.ts';
import { slip, type Slip } from './slip.ts';

// A code has only letters and digits, so whatever else a chat puts into it can be dropped.

const START = 'MUSTERSLIP';
const END = 'SLIPENDS';
const VERSION = '1';
const CHECK_LETTERS = 6;
const MOST = { letters: 60_000, bytes: 500_000, slips: 100 };
const INFLATED_AT_ONCE = 512;

const CUT_SHORT = 'It is cut short: the end of its code is missing.';
const ALTERED = 'Its code has been altered, or a piece of it is missing.';
const OVERSIZED = 'It is too large to be a slip.';

/** Base 64 has two signs, which are spelt with Z. Z itself then has to be too. */
const SPELT = 'Z+/';

function lettersOf(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true)).replaceAll('=', '');
  return base64.replace(/[Z+/]/g, (sign) => `Z${SPELT.indexOf(sign)}`);
}

const bytesOf = (letters: string): Uint8Array =>
  strToU8(atob(letters.replace(/Z(.?)/g, (_, digit: string) => SPELT.charAt(Number(digit)))), true);

/** It catches accidents. Against a forger, the laptop relies on running the slip again. */
const checkOf = (letters: string): string => fingerprint(letters).toString(36).padStart(CHECK_LETTERS, '0');

/** Any text as a slip's code. */
export function sealed(text: string): string {
  const letters = lettersOf(deflateSync(strToU8(text), { level: 9 }));
  return `${START}${VERSION}-${checkOf(letters)}${letters}-${END}`;
}

export const codeOf = (sent: Slip): string => sealed(JSON.stringify(sent));

/** A piece at a time, since a short code can stand for a very long text. */
function inflated(letters: string): string {
  let text = '';
  const inflater = new Inflate((piece) => (text += strFromU8(piece, true)));
  try {
    const bytes = bytesOf(letters);
    for (let at = 0; at < bytes.length && text.length <= MOST.bytes; at += INFLATED_AT_ONCE)
      inflater.push(bytes.subarray(at, at + INFLATED_AT_ONCE), at + INFLATED_AT_ONCE >= bytes.length);
  } catch {
    refuse(ALTERED);
  }
  return text.length > MOST.bytes ? refuse(OVERSIZED) : strFromU8(strToU8(text, true));
}

function slipIn(code: string): Slip {
  if (code.length > MOST.letters) refuse(OVERSIZED);
  const check = code.slice(VERSION.length, VERSION.length + CHECK_LETTERS);
  const letters = code.slice(VERSION.length + CHECK_LETTERS);
  if (check !== checkOf(letters)) refuse(ALTERED);
  if (!code.startsWith(VERSION)) refuse('It was made by a later version of Muster Roll.');
  return conform(slip, readJsonText(inflated(letters)), 'It is not well formed');
}

export type Found = ReturnType<typeof attempt<Slip>>;

/** Each slip in some chat, in order, or what is wrong with it. */
export function slipsIn(chat: string): Found[] {
  checkSize('batch of slips', chat.length);
  const letters = chat.replace(/&(?:gt|nbsp|shy);|<w?br ?\/?>|[^A-Za-z0-9]/g, '');
  const marked = letters.split(new RegExp(`(${START}|${END})`));
  const marks = [...marked.keys()].filter(
    (at) => marked[at] === START || (marked[at] === END && marked[at - 2] !== START),
  );
  if (marks.length > MOST.slips) refuse(`That is too many slips at once: the limit is ${MOST.slips}.`);
  return marks.map((at) =>
    attempt(() => {
      if (marked[at] === END) refuse('It is cut short: the start of its code is missing.');
      return marked[at + 2] === END ? slipIn(marked[at + 1] ?? '') : refuse(CUT_SHORT);
    }),
  );
}
