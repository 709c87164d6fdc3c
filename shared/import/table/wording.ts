import type { Line } from './lines.ts';
import { unmarked } from './markup.ts';
import type { Block } from './tables.ts';
import { MINOR, splitTitle, type Wording } from './titles.ts';

const DECORATION = /^[-=_*|~ ]*$/;
const LIST_ITEM = /^(?:[-*•] |\d\d?(?: ?[-–] ?\d\d?)? ?[=:])/;

/** Joins the lines that a narrow page wrapped, and the words that it broke. */
function paragraphs(lines: string[]): string[] {
  const joined: string[][] = [];
  for (const line of lines.filter((each) => !DECORATION.test(each))) {
    const paragraph = joined.at(-1) ?? [];
    const before = paragraph.at(-1) ?? '';
    const goesOn = /^[‘“(]?\p{Ll}/u.test(line) && (before.length > 30 || joined.length > 1 || paragraph.length > 1);
    const isCutShort = MINOR.has(before.split(' ').at(-1) ?? '') || (before.length > 50 && /\p{Ll}$/u.test(before));
    if (goesOn && /\p{Ll}-$/u.test(before)) paragraph.splice(-1, 1, before.slice(0, -1), line);
    else if (goesOn || before.endsWith(',') || (isCutShort && !LIST_ITEM.test(line))) paragraph.push(' ', line);
    else joined.push([line]);
  }
  return joined.map((parts) => parts.join(''));
}

/** A title that a narrow cell wrapped goes on for a word or two, above the row's first sentence. */
function withWholeTitle(lines: string[]): string[] {
  const [first = '', second = '', third = ''] = lines;
  const isWrapped =
    /^[\p{L}'’ -]{1,24}$/u.test(first) && /^\p{L}+( \p{Ll}+)?$/u.test(second) && /^\p{Lu}.* /u.test(third);
  const goesOn = !second.includes(' ') || /^\p{Ll}/u.test(second);
  return isWrapped && goesOn ? [`${first} ${second}`, ...lines.slice(2)] : lines;
}

export function wordingOf({ head, body }: Block): Wording {
  const lines = [head, ...body].flatMap(({ text }) => text.split('\n')).map((line) => line.trim());
  const [first = '', ...rest] = head.style === 'cell' ? lines : paragraphs(withWholeTitle(lines));
  const { title, text } =
    head.title === undefined
      ? splitTitle(first, head.style === 'cell')
      : { title: unmarked(head.title.replaceAll('\n', ' ')).replace(/[:.]$/, ''), text: first };
  const tidy = (line: string): string => unmarked(line.replace(/^[-*•] (?!\d )/, ''));
  return { title, text: [text, ...rest].map(tidy).filter(Boolean).join('\n') };
}

/** Where each paragraph under a row's first line starts. A sub-roll's outcomes do not count. */
function gapsIn(body: Line[]): number[] {
  return body.flatMap((line, at) => (line.text && !line.style && body[at - 1]?.text === '' ? [at] : []));
}

/** Nothing marks the end of the last row, so it gets no more paragraphs than the longest of the others. */
function ownLines({ head, body }: Block, others: Block[]): Line[] {
  const allowed = Math.max(0, ...others.map((other) => gapsIn(other.body).length));
  const isLoose = (line: Line): boolean => line.text !== '' && !line.heading && !line.style;
  const wraps = head.style !== 'cell' || others.some((other) => other.body.some(isLoose));
  const headsSubRoll = (at: number): boolean => body[at + 1]?.style !== undefined && head.style !== 'cell';
  const isOutside = (line: Line, at: number): boolean =>
    (line.heading === true && !headsSubRoll(at)) || (isLoose(line) && !wraps);
  const ends = [gapsIn(body)[allowed] ?? -1, body.findIndex(isOutside)].filter((end) => end >= 0);
  return body.slice(0, Math.min(body.length, ...ends));
}

/** Each row with only the lines that are its own. Headings between rows belong to neither. */
export function withOwnLines(blocks: Block[]): Block[] {
  return blocks.map((block, at) => {
    const body = at === blocks.length - 1 ? ownLines(block, blocks.slice(0, -1)) : block.body;
    const isOwn = (line: Line): boolean => !line.heading || !(block.head.style === 'cell' || line.text.startsWith('#'));
    return { head: block.head, body: body.filter(isOwn) };
  });
}
