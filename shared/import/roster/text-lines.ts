import { EXPERIENCE, STAT_CHANGE } from '../headings.ts';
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
}

const AMOUNT = String.raw`(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d{1,6}(?:\.\d{1,2})?)`;
const CURRENCY = String.raw` ?(?:pts?|points?|puntos|punkte|punti|gc|gold|credits?|ducats)\b`;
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

/** Splits at a mark that is outside all brackets. */
function splitOutside(text: string, mark: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text) {
    depth = Math.max(0, depth + Number('(['.includes(letter)) - Number(')]'.includes(letter)));
    parts.push(...(letter === mark && depth === 0 ? [''] : [parts.pop() + letter]));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function counted(words: string): Pick<Entry, 'name' | 'customName' | 'number'> {
  const [, before, rest = words] = /^([1-9]\d{0,3})(?: ?[x×] | (?=\p{Lu}))(.+)$/u.exec(words) ?? [];
  const [, plain = rest, after] = /^(.+) [x×] ?([1-9]\d{0,3})$/.exec(rest) ?? [];
  const [, name = plain, customName = ''] = /^(.+) ["“„](.+)["”“]$/.exec(plain) ?? [];
  const number = before ?? after;
  return { name, customName, number: number === undefined ? undefined : Number(number) };
}

/** "Pike, 2x Knife", where "4 with Pike, Buckler" gives four of each. `isHeading` knows "Equipment (Pike, Knife)". */
export function entriesIn(list: string, isHeading: (name: string) => boolean, depth = 0): Entry[] {
  checkNesting(depth);
  const texts = splitOutside(list, ',');
  checkBreadth(texts);
  let bearers: number | undefined;
  return texts.map((text) => {
    const [, some, item = text] = /^([1-9]\d{0,2}) with (.+)$/.exec(text) ?? [];
    if (some) bearers = Number(some);
    const [, heading = '', inner = ''] = /^([^()]+(?:\([^()]*\))?[^()]*) \((.+)\)$/.exec(item) ?? [];
    const entry =
      isHeading(priced(heading).words) || STAT_CHANGE.test(inner)
        ? { ...counted(priced(heading).words), children: entriesIn(inner, isHeading, depth + 1) }
        : entryIn(item, isHeading, depth + 1);
    return bearers ? { ...entry, number: bearers * (entry.number ?? 1) } : entry;
  });
}

export function entryIn(text: string, isHeading: (name: string) => boolean, depth = 0): Entry {
  const parts = splitOutside(text, ':');
  // A name can hold a colon, so a price shows best where it ends.
  const end =
    Math.max(
      0,
      parts.findIndex((part, at) => priced(part).points !== undefined && (at === 0 || !part.includes(','))),
    ) + 1;
  const { words, points } = priced(parts.slice(0, end).join(': '));
  const list = parts.slice(end).join(': ');
  const entry = { ...counted(words), points };
  if (EXPERIENCE.test(entry.name) && /^\d{1,4}$/.test(list)) return { ...entry, number: Number(list), children: [] };
  return { ...entry, children: entriesIn(list, isHeading, depth) };
}
