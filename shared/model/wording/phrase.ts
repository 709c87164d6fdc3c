/** In the order that a report tells them. */
export const TOPICS = ['death', 'capture', 'injury', 'advance', 'recovery', 'roster', 'trade', 'other'] as const;
export type Topic = (typeof TOPICS)[number];

/**
 * How one fact is worded. In each sentence, `{name}` is a blank, `{name|none}` says what stands for an empty one, and
 * `<…>` is left out if its blank is empty. News also has `[was|were]`, and forms such as `{a:name}`.
 */
export interface Phrase {
  /** In a summary, a transcript or a preview, under its holder's name. */
  line?: string;
  /** In the chronicle and reports, after its holder's name. Facts that differ only in `{what}` share it. Without it, they quote the line. */
  news?: string;
  /** In place of `news` if the `label` can follow "was", as "Shaken" can, or is a deed, as "Escaped" is. */
  asState?: string;
  asDeed?: string;
  topic?: Topic;
  /** Several who share its `{what}` did so "each". */
  each?: boolean;
  /** It goes without saying of one who joins or leaves. */
  minor?: boolean;
}

export type Blanks = Record<string, string | number | undefined>;

/** Blanks go in last and once, so nothing that a user typed is read as part of the sentence. */
export function filledIn(
  sentence: string,
  blanks: Blanks,
  forms: Record<string, (text: string) => string> = {},
): string {
  const textOf = (name: string): string => String(blanks[name] ?? '');
  return sentence
    .replace(/<([^<>]*?(\w+)\}[^<>]*)>/g, (_, aside: string, name: string) => textOf(name) && aside)
    .replace(/\{(?:(\w+):)?(\w+)(?:\|([^}]*))?\}/g, (_, form = '', name: string, otherwise = '') =>
      textOf(name) ? (forms[form] ?? String)(textOf(name)) : otherwise,
    );
}
