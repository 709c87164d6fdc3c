import type { Character, Item, Mark, Matter } from '../holders.ts';
import { CAMPAIGN_PHRASES } from './campaign-phrases.ts';
import { HOLDER_PHRASES } from './holder-phrases.ts';
import { filledIn, type Blanks, type Phrase, type Topic } from './phrase.ts';

const PHRASES = { ...HOLDER_PHRASES, ...CAMPAIGN_PHRASES };

/** Something that happened, or that is so. Summaries, the chronicle, previews and reports all word it by its phrase. */
export interface Fact {
  is: keyof typeof PHRASES;
  blanks: Blanks;
  /** In place of its phrase's. */
  topic?: Topic;
  /** The rule set's own words, in place of its phrase's news. */
  told?: string;
  item?: Item;
  mark?: Mark;
  matter?: Matter;
  recruit?: Character;
}

/** A list in which each fact can follow its condition and `&&`. */
export type Facts = (Fact | false | undefined | '')[];

export const fact = (is: Fact['is'], blanks: Blanks = {}, more?: Partial<Fact>): Fact => ({ is, blanks, ...more });

export const factsIn = (facts: Facts): Fact[] => facts.flatMap((fact) => fact || []);

export function phraseOf({ is }: Fact): Phrase {
  const phrase: Phrase | string = PHRASES[is];
  return typeof phrase === 'string' ? { line: phrase } : phrase;
}

export const lineOf = (fact: Fact): string => filledIn(phraseOf(fact).line ?? '', fact.blanks);

export const linesOf = (facts: Facts): string[] => factsIn(facts).map(lineOf).filter(Boolean);
