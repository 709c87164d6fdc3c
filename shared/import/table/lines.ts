import { leadingRolls, type Rolls } from './ranges.ts';

/** A line of text or a row of cells. One with `rolls` may start a row of the table. */
export interface Line {
  /** What follows the rolls, or the whole line. */
  text: string;
  source: string;
  /** Its position in the text, by which it is accounted for. */
  at?: number;
  rolls?: Rolls;
  /** The title, where it has a cell of its own. */
  title?: string;
  /** Its cells that hold a number or dice, by their headings. */
  amounts?: Record<string, string>;
  /** The marks around the rolls. A table's rows share them, and its sub-rolls often differ. */
  style?: string;
  /** A heading or a header row. */
  heading?: boolean;
  /** A row of cells whose roll makes no sense. It has no `text`. */
  unread?: boolean;
}

export type RollLine = Line & { rolls: Rolls };

export function hasRolls(line: Line): line is RollLine {
  return line.rolls !== undefined;
}

const ALONE = ' alone';

/** A PDF's columns can leave any roll alone on its line, so that says nothing of which table it is in. */
export function marksOf({ style = '' }: Line): string {
  return style.replace(ALONE, '');
}

const LEAD = /^[ \t]{0,16}(?:(?:#{1,6}|[-*+•·▪●◦–|]|>(?! ?\d))[ \t]{1,4}|[•·▪●◦]){0,2}[*_([]{0,4}/;
const LABEL = /^(?:roll(?: of)?|result) /i;
const SEPARATOR = /^[*_)\]]{0,4}[ \t]{0,40}(?:=>|->|[:=.)|→]|[-–—]{1,2}(?!\d))?(?:[*_]{1,3}(?= |$))?/;
const HEADING = /^(?:#|[*_| ]{0,4}\d?d\d{1,3}\b[^.:]{0,40}$|[^.]{0,50}\b(?:table|chart)s?[*_:]{0,3}$)/i;
/** Wrapped prose can end in "table" too. */
const SENTENCE = /^(?:\p{Ll}{2}|[^#].{0,50} (?:on|to|the|this) )/u;

export function textLine(source: string): Line {
  const [lead = ''] = LEAD.exec(source) ?? [];
  const found = leadingRolls(source.slice(lead.length).replace(LABEL, '').trimEnd());
  if (!found) {
    const text = source.trim();
    return { source, text, heading: HEADING.test(text) && !SENTENCE.test(text) };
  }
  const [separator = ''] = SEPARATOR.exec(found.rest) ?? [];
  const text = found.rest.slice(separator.length).trim();
  const insideBold = (lead + separator).split('**').length === 2;
  const marks = `${lead.replace(/[*_([ \t]/g, '')}|${separator.replace(/[*_\s]/g, '').replace(/[–—]/g, '-')}`;
  const indented = /^(?: {3}|\t| {2}[-*])/.test(lead);
  return {
    source,
    rolls: found.rolls,
    text: insideBold && text ? `**${text}` : text,
    style: `${indented && lead.trim() ? '>' : ''}${marks}${text ? '' : ALONE}`,
  };
}
