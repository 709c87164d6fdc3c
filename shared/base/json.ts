import { decodeText } from './encodings.ts';
import { MAX_JSON_NESTING } from './limits.ts';
import { refuse } from './refusal.ts';

export type Json = Record<string, unknown>;

export const isObject = (data: unknown): data is Json =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

const TOO_DEEP = `It is nested too deeply: the limit is ${MAX_JSON_NESTING} levels.`;

/** Campaigns and rosters spend about 40 letters on each list or object. A bare `{}` parses to 30 times its size. */
const MIN_LETTERS_PER_BRACKET = 8;
const FREE_BRACKETS = 100_000;
const TOO_HOLLOW = 'It is damaged: it holds a great many lists or objects with next to nothing in them.';

/** Refuses data that would overflow the stack of whatever walks it. `depth` is how deep it will lie in its file. */
export function checkNesting(data: unknown, depth = 0): void {
  if (typeof data !== 'object' || data === null || data instanceof Uint8Array) return;
  if (depth >= MAX_JSON_NESTING) refuse(TOO_DEEP);
  for (const inner of Object.values(data)) checkNesting(inner, depth + 1);
}

/** Counts brackets before anything is parsed, since the parser would spend gigabytes on a file of nothing else. */
function bracketsLeftOpen(text: string): number {
  let depth = 0;
  let opened = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '"') quoted = !quoted;
    else if (letter === '\\') index++;
    // No string spans lines, so a missing quotation mark does not turn the rest of the file inside out.
    else if (letter === '\n') quoted = false;
    else if (quoted) continue;
    else if (letter === '}' || letter === ']') depth--;
    else if (letter === '{' || letter === '[') {
      if (++depth > MAX_JSON_NESTING) refuse(TOO_DEEP);
      if (++opened > FREE_BRACKETS + index / MIN_LETTERS_PER_BRACKET) refuse(TOO_HOLLOW);
    }
  }
  return depth;
}

/** The parser names a position for most mistakes, and quotes the text around the rest. */
function mistakeIn(text: string, { message }: Error, open: number): string {
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  if (open > 0 && (position >= text.trimEnd().length || message.includes('end of JSON')))
    return 'It is cut short: its end is missing.';
  const quoted = /"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  const index = quoted ? text.indexOf(quoted) + quoted.length / 2 : position;
  const where = index >= 0 ? ` near line ${text.slice(0, index).split('\n').length}` : '';
  return `It is damaged${where}: a comma, bracket, quotation mark or value is missing or out of place.`;
}

/** Parses any JSON that is neither too deep nor too hollow, or says what has happened to it. */
export function readJsonText(text: string): unknown {
  const open = bracketsLeftOpen(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(mistakeIn(text, error as Error, open));
  }
}

/** Reads a file that holds one JSON object, or says what has happened to it. `kind` is what it should be. */
export function readJsonObject(bytes: Uint8Array, kind: string): Record<string, unknown> {
  const text = decodeText(bytes);
  const first = /[^\s\0]/.exec(text)?.[0];
  if (first === undefined) refuse(text.includes('\0') ? 'It is damaged: it holds nothing but zeros.' : 'It is empty.');
  if (/^\s*(?:```|\/\/|\/\*)/.test(text))
    refuse('It starts with a comment or a line of backticks. Remove whatever is outside its first { and last }.');
  if (first !== '{') refuse(`It is not a ${kind}.`);
  if (text.includes('\0')) refuse('It is damaged: part of it has been replaced by zeros.');
  return readJsonText(text) as Record<string, unknown>;
}
