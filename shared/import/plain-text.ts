import { refuse } from '../base/refusal.ts';

/**
 * Evens out the accents, line ends, invisible characters, colour codes and code fences that come with pasted text.
 * Accents are composed a letter at a time, because `normalize` is quadratic in a long run of them.
 */
export function plainText(text: string): string {
  if (text.startsWith('%PDF-')) refuse('This is a PDF. Open it, copy the table and paste it instead.');
  if (text.includes('\0')) {
    refuse('This is not plain text. Save it as CSV or as UTF-8 text, or copy its contents and paste them.');
  }
  return text
    .replace(/\p{L}\p{M}{1,4}|[０-９]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/(?!\s)\p{Cc}\[[\d;]*m/gu, '')
    .replace(/(?! )\p{Zs}/gu, ' ')
    .replace(/^```\w*$/gm, '');
}

/** The start of some of the user's text, quoted for a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

/** A name without the grade or edition that data authors put beside it: "Sellswords (1a)", "(HH V1) Militia". */
export function untagged(name: string): string {
  return name.replace(/^\([^()]{0,12}\) | \((?:core|\d\w?)\)$/gi, '');
}
