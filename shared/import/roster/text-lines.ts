import { sum } from 'd3-array';
import { folded } from '../../base/words.ts';
import { CURRENCY_WORD } from '../costs.ts';
import { EXPERIENCE, STAT_CHANGE } from '../headings.ts';
import type { AccountedLine, LineKind } from './account.ts';
import { rejoined } from './commas.ts';
import { checkBreadth, checkNesting } from './selections.ts';

/** A line of a list that was copied as text, or one of the things listed after its colon. */
export interface Entry {
  name: string;
  customName: string;
  /** As written before or after the name. */
  number?: number;
  /** Everything under it included. */
  points?: number;
  children: Entry[];
  /** It was cut from a list at the commas, so it may be only a piece of a name. */
  isCut?: boolean;
  /** The line that it starts, if it starts one. */
  line?: AccountedLine;
  /** What it is known to be. */
  kind?: LineKind;
}

/** What the reader knows of names. */
export interface Vocabulary {
  /** Such as "Equipment" in "Equipment (Pike, Knife)". */
  isHeading(name: string): boolean;
  /** Names that have a comma, as they are compared. */
  withCommas: ReadonlySet<string>;
}

const AMOUNT = String.raw`(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d{1,6}(?:\.\d{1,2})?)`;
const CURRENCY = String.raw` ?${CURRENCY_WORD}\b`;
const PRICE = new RegExp(`(?<![\\d.])${AMOUNT}${CURRENCY}`, 'i');
const BRACKETS = /\[[^[\]]{0,80}\]|\([^()]{0,80}\)/g;
const BARE_PRICE = new RegExp(String.raw` [-–] ${AMOUNT}${CURRENCY}\.?(?=:|$)| \((\d{2,4})\)$`, 'i');

const amountOf = (digits: string): number => Number(digits.replace(/[,. ](?=\d{3})/g, ''));

/** The first price in brackets or after a dash, and the words without it. */
export function priced(text: string): { words: string; points?: number } {
  let points: number | undefined;
  const words = text
    .replace(BRACKETS, (bracket) => {
      const amount = /^.[^:]*$/.test(bracket) && !/, \D/.test(bracket) ? PRICE.exec(bracket)?.[1] : undefined;
      if (amount) points ??= amountOf(amount);
      return amount || /^\[-?\d/.test(bracket) ? '' : bracket;
    })
    .replace(BARE_PRICE, (_, dashed?: string, bare?: string) => {
      points ??= amountOf(dashed ?? bare ?? '');
      return '';
    });
  return {
    words: words
      .replace(/ {2,}/g, ' ')
      .replace(/ ?[-–:]? ?$/, '')
      .trim(),
    points,
  };
}

const TERM = new RegExp(String.raw`^(?:(\d{1,3}) ?[x×*] ?)?${AMOUNT}(?:${CURRENCY})?$`, 'i');

/** Takes "(60 gc + 3x5 gc = 75 gc)" off the end of a line. `sum` is what the terms do come to. */
export function withoutSum(text: string): { words: string; total?: number; sum?: number } {
  const [bracket, terms = '', answer] = / ?\(([^()=]{1,200})(?:=([^()=]{1,20}))?\)$/.exec(text) ?? [];
  const valueOf = (term: string): number => {
    const [, times = '1', amount] = TERM.exec(term.trim()) ?? [];
    return amount ? Number(times) * amountOf(amount) : NaN;
  };
  const values = terms.split('+').map(valueOf);
  const total = answer === undefined ? sum(values) : valueOf(answer);
  const isSum = bracket && (answer !== undefined || values.length > 1) && ![...values, total].some(Number.isNaN);
  return isSum ? { words: text.slice(0, -bracket.length), total, sum: sum(values) } : { words: text };
}

/** A quotation, or else one letter. The mark in `12" range` follows a figure, so it neither opens nor closes one. */
const QUOTATION_OR_LETTER = /(?<![^ ,(:])["“„][^"“”„]{1,200}(?<![ ,\d])["”“]|./gsu;

/** Splits at a mark that is outside all brackets and quotation marks. */
function splitOutside(text: string, mark: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const token of text.match(QUOTATION_OR_LETTER) ?? []) {
    depth = Math.max(0, depth + Number('(['.includes(token)) - Number(')]'.includes(token)));
    parts.push(...(token === mark && depth === 0 ? [''] : [parts.pop() + token]));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function counted(words: string): Pick<Entry, 'name' | 'customName' | 'number'> {
  const [, before, rest = words] = /^([1-9]\d{0,3})(?: ?[x×] | (?=[\p{Lu}"“„]))(.+)$/u.exec(words) ?? [];
  const [, plain = rest, after] = /^(.+) [x×] ?([1-9]\d{0,3})$/.exec(rest) ?? [];
  const [, name = plain, customName = ''] = /^(.+) ["“„](.+)["”“]$/.exec(plain) ?? [];
  const number = before ?? after;
  return {
    name: name.replace(/^["“„]([^"“”„]+)["”“]$/, '$1'),
    customName,
    number: number === undefined ? undefined : Number(number),
  };
}

/** "3 Nets" are each a Net, where "2x Claws" are each Claws. A plural in "es" could be of several words, and stays. */
export function singular(name: string, written: string): string {
  return /^\d+ \p{Lu}/u.test(written) && parseInt(written) > 1 ? name.replace(/(?<=[^aeiosu])s$/, '') : name;
}

const BEARERS = /^([1-9]\d{0,2}) with (.+)$/;

function piecesOf(list: string, { withCommas }: Vocabulary): string[] {
  const pieces = splitOutside(list, ',');
  const nameIn = (text: string): string => counted(priced(text.replace(BEARERS, '$2')).words).name;
  return withCommas.size > 0 ? rejoined(pieces, (text) => withCommas.has(folded(nameIn(text)))) : pieces;
}

/** "Pike, 2x Knife", where "4 with Pike, Buckler" gives four of each. */
export function entriesIn(list: string, vocabulary: Vocabulary, depth = 0): Entry[] {
  checkNesting(depth);
  const texts = piecesOf(list, vocabulary);
  checkBreadth(texts);
  let bearers: number | undefined;
  return texts.map((text) => {
    const [, some, item = text] = BEARERS.exec(text) ?? [];
    if (some) bearers = Number(some);
    const [, heading = '', inner = ''] = /^([^()]+(?:\([^()]*\))?[^()]*) \((.+)\)$/.exec(item) ?? [];
    const entry =
      (vocabulary.isHeading(priced(heading).words) && !TERM.test(inner)) || STAT_CHANGE.test(inner)
        ? { ...counted(priced(heading).words), children: entriesIn(inner, vocabulary, depth + 1) }
        : entryIn(item, vocabulary, depth + 1);
    const isCut = !/^["“„]/.test(item);
    return { ...entry, isCut, ...(bearers && { number: bearers * (entry.number ?? 1) }) };
  });
}

export function entryIn(text: string, vocabulary: Vocabulary, depth = 0): Entry {
  const parts = splitOutside(text, ':');
  // A name can hold a colon, so a price shows best where it ends.
  const end =
    Math.max(
      0,
      parts.findIndex((part, at) => priced(part).points !== undefined && (at === 0 || !part.includes(','))),
    ) + 1;
  const own = parts.slice(0, end).join(': ');
  const { words, points } = priced(own);
  // One figure in brackets could be a count, unless the owner's price is written that way.
  const list = parts
    .slice(end)
    .join(': ')
    .replace(/ \((\d)\)(?=,|$)/g, /\(\d+\)$/.test(own) ? ' ($1 pts)' : '$&');
  const entry = { ...counted(words), points };
  if (EXPERIENCE.test(entry.name) && /^\d{1,4}$/.test(list)) return { ...entry, number: Number(list), children: [] };
  return { ...entry, children: entriesIn(list, vocabulary, depth) };
}
