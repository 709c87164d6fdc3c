import { knownStat } from '../stats.ts';
import { unmarked } from './markup.ts';

export interface Wording {
  title: string;
  text: string;
}

const words = (list: string): Set<string> => new Set(list.split(' '));
export const MINOR = words('a an and at by for from in of on one or the to with all & /');
const OPENERS = words(
  'The This That He She It They You Your His Her Their A An All Any If When From No Nothing Roll Re-roll Reroll ' +
    'Remove Reduce Gain Gains Lose Loses Miss Misses May Must Add Subtract Ignore Consult Treat Choose',
);
const MAX_TITLE_WORDS = 8;
const BOLD = /^(\*\*|__)(.{1,100}?)\1(?=[:.]| [-–—]|(?<=[:.!]..)| {0,4}(?:$|[^ \p{Ll}]))/u;
const SEPARATOR = /\t| {3}|:(?= |$)|(?<!\b(?:vs|St|Mr|Dr|e\.g|i\.e))\.(?= |$)|(?<=[!?]) | [-–—=|]{1,2} |[-–—] |—/;

const isCapital = (word = ''): boolean => /^[("“‘']?\p{Lu}/u.test(word);
const isSigned = (word = ''): boolean => /^[-+–−]\d/.test(word);

function isProse(all: string[], at: number): boolean {
  const word = all[at] ?? '';
  return /^\p{Ll}/u.test(word) && (!MINOR.has(word) || at === all.length - 1);
}

/** In text from a PDF, only the start of a sentence shows where the title ends: "Leg Wound The warrior limps". */
function sentenceStart(all: string[]): number | undefined {
  if (OPENERS.has(all[0] ?? '') && !isCapital(all[1])) return undefined;
  let capital = 0;
  for (const [at, word] of all.slice(0, MAX_TITLE_WORDS).entries()) {
    if (at === 0) continue;
    const before = all[at - 1] ?? '';
    const after = all[at + 1];
    if (isSigned(word)) {
      if (after !== undefined && /^\p{L}/u.test(after) && !word.endsWith('.')) return at;
      const stat = [2, 1].find((size) => at > size && knownStat(all.slice(at - size, at).join('')));
      return stat ? at - stat : undefined;
    }
    const endsTitle = after === undefined || OPENERS.has(after);
    // "The Fighter is killed" starts a sentence, where "Against The Odds She lives" goes on with a title.
    const opensOnName = isProse(all, at + 2) && !MINOR.has(before.toLowerCase());
    const isInTitle = MINOR.has(word.toLowerCase()) && isCapital(after) && !opensOnName;
    if (OPENERS.has(word) && !endsTitle && !isInTitle) return at;
    if (isCapital(word) && !MINOR.has(before)) capital = at;
    if (isProse(all, at) && capital > 0 && isCapital(all[capital - 1])) return capital;
  }
  return undefined;
}

/** A title in capitals ends where they do. Shorter words in capitals are stats. */
function capitalsEnd(all: string[]): number | undefined {
  const end = all.findIndex((word) => !/^\p{Lu}[\p{Lu}'’!-]+$/u.test(word));
  return end > 0 && all.slice(0, end).join('').length > 3 && /^\p{L}/u.test(all[end] ?? '') ? end : undefined;
}

function divided(title: string, text: string): Wording {
  return { title: unmarked(title).replace(/ ?[:.,–—-]$/, ''), text: text.trim().replace(/^(?:[:.]|[-–—] )/, '') };
}

/** Divides the first line of a row. A cell's text is divided only where it is marked, since a cell is its own boundary. */
export function splitTitle(line: string, inCell: boolean): Wording {
  const [bold, , boldTitle] = BOLD.exec(line) ?? [];
  if (bold && boldTitle) return divided(boldTitle, line.slice(bold.length));

  const plain = line
    .split(/\t| {3,}/)
    .map(unmarked)
    .filter(Boolean)
    .join('\t');
  const mark = SEPARATOR.exec(plain);
  const head = mark ? plain.slice(0, mark.index) : plain;
  const tail = mark ? plain.slice(mark.index + mark[0].length).trim() : '';
  const headWords = head.trim().split(' ');
  const start = capitalsEnd(headWords) ?? (inCell ? undefined : sentenceStart(headWords));
  const inTitleCase = headWords.every((word) => (isCapital(word) && !/\d/.test(word)) || MINOR.has(word));
  const isMarked = inTitleCase && mark !== null && mark[0] !== '.';
  if (start !== undefined && !isMarked) {
    const title = headWords.slice(0, start).join(' ');
    return divided(title, plain.slice(title.length));
  }
  const opensBracket = head.split('(').length > head.split(')').length;
  const runsOn = mark?.[0] === ':' && /^\p{Ll}/u.test(tail) && !inTitleCase && headWords.length > 2;
  return opensBracket || runsOn ? divided(plain, '') : divided(head, tail);
}
