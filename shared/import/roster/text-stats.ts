import { knownStat } from '../stats.ts';

/** A line of stats. The labels may be on one line and the values on another. */
export interface WrittenStats {
  labels?: string[];
  values?: string[];
}

const FEWEST = 4;
const VALUE = String.raw`(?:\d?D\d|\d{1,2})(?:\+\/\d\+\+?|\(\d{1,2}\)|[+"”″*]{1,2})?|[-–]`;
const PIECE = new RegExp(String.raw`(${VALUE})|(\p{L}+)|[^\s,;:=|/()]`, 'gu');

/** Reads "M4 WS4 BS3 S3", "M WS BS S" or "4 4 3 3". */
export function statsIn(words: string): WrittenStats | undefined {
  const pieces = [...words.replace(/^(?:stats|profile)\b/i, '').matchAll(PIECE)];
  const values = pieces.flatMap(([, value]) => value ?? []);
  const labels = pieces.flatMap(([, , label]) => (label && (label.length <= 3 || knownStat(label)) ? label : []));
  if ((labels.length > 0 ? labels.filter(knownStat) : values).length < FEWEST) return undefined;
  if (labels.length === pieces.length) return { labels };
  if (values.length === pieces.length) return { values };
  return labels.length === values.length && pieces.length === 2 * labels.length ? { labels, values } : undefined;
}

/** Whether some figures have their labels over them and no name beside them, as no sheet's do. */
export function hasStatBlock(text: string): boolean {
  const lines = text.slice(0, 10_000).split('\n');
  const stats = lines.map((line) => (/^ *\w/.test(line) ? statsIn(line) : undefined));
  return stats.some((above, at) => above && !above.values && stats[at + 1]?.values);
}
