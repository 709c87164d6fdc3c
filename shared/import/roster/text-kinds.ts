import { STASH } from '../headings.ts';
import type { AccountedLine, Guide, LineKind } from './account.ts';
import { ROLE_WORD } from './columns.ts';
import { entryIn, withoutSum, type Entry, type Vocabulary } from './text-lines.ts';
import { statsIn, type WrittenStats } from './text-stats.ts';
import { figureIn } from './written-kit.ts';

/** A line of a list that was written or copied as text. */
export interface TextLine extends AccountedLine {
  number: number;
  /** Without its bullet. */
  words: string;
  indent: number;
  /** Its price comes on top of its owner's, where an army builder's is part of it. */
  isExtra: boolean;
  /** The user or the lists have said what it is. */
  isSettled: boolean;
  entry: Entry;
  stats?: WrittenStats;
}

const BULLET = /^[ \t]*(?:(?:\. ?)+|[•·*▪-] |[•▪]|(◦) ?|(\+) (?=.*[^+ ] *$)(?![\p{Lu} ]+:))?[ \t]*/u;
const HEADING = /^(?:#|\+)|^[\p{Lu} /&-]+$/u;
const ASIDE =
  /^(?:exported with|created with|https?:|leading |attached (?:to|as|units?)|(?:categories|rules|profiles|points|limit|wounds)\b|[-=_~+]*$|[+&] .*: )/i;
export const TOTAL = /^[+ ]*(?:grand )?total\b/i;
export const MODELS = /^(?:total )?(?:models|warriors|members|fighters)$/i;
export const FORCE_LABEL = /^(?:warband|force|army|gang|team)(?: name)?: (?=\S)/i;
/** With a colon and a list after it, it belongs to the unit above, however it is indented. */
const KIT_LABEL = /^(?:equipment|gear|wargear|weapons|armou?r|skills|spells|injuries)$/i;
const MONEY = /^(?:gold|gc|treasury|credits|money)$/i;
/** It goes on with the list of the line above. */
export const SEQUEL = /^(\d+ with |Selections: |\(.*\)$)/;

function parsed(source: string, number: number, vocabulary: Vocabulary): TextLine {
  const [lead = '', inner, plus] = BULLET.exec(source) ?? [];
  const written = source
    .slice(lead.length)
    .trim()
    .replace(/^Char\d+: /, '');
  const where = `Line ${number}`;
  const { words, total, sum } = withoutSum(plus ? written.replace(/\((\d)\)$/, '($1 pts)') : written);
  const entry = entryIn(words, vocabulary);
  entry.points = total ?? entry.points;
  return {
    number,
    where,
    text: source.trim(),
    words,
    entry,
    stats: statsIn(words),
    indent: lead.length + (inner ? 2 : 0),
    isExtra: plus !== undefined,
    isSettled: false,
    kind: 'unread',
    shape: `${lead} ${entry.points !== undefined} ${/[:,]/.exec(words)?.[0]} ${HEADING.test(words)}`,
    result: '',
    doubts: sum === total ? [] : [`${where} says ${total}, and its prices come to ${sum}.`],
  };
}

/** "Ulf, Captain", "Ulf - Captain" and "Ulf (Captain)" give a name and a type, if the lists have that type. */
function withType(entry: Entry, { kindOf }: Guide): Entry {
  const [, customName, name = ''] = /^(.+?)(?:, | [-–] | \()(.+?)\)?$/.exec(entry.name) ?? [];
  return customName && !kindOf?.(entry.name) && kindOf?.(name) === 'character' ? { ...entry, name, customName } : entry;
}

/** What a line is, given the last unit, if no heading has come since. Whatever is under a unit starts as kit. */
function guess(line: TextLine, unit: TextLine | undefined, isSetting: boolean, guide: Guide): LineKind {
  const { words, entry, indent, text } = line;
  const isUnder = unit !== undefined && (indent > unit.indent || SEQUEL.test(words));
  const figure = figureIn(words);
  if (line.stats || (TOTAL.test(words) && !isUnder)) return 'figure';
  if (ASIDE.test(words) || TOTAL.test(words)) return 'aside';
  if (text.startsWith(words.slice(0, 1)) && HEADING.test(words)) return 'heading';
  const [first = ''] = entry.name.split(', ');
  const known = guide.kindOf?.(figure?.name ?? entry.name) ?? (guide.kindOf?.(first) === 'kit' ? 'kit' : undefined);
  line.isSettled = unit !== undefined && (known === 'kit' || known === 'mark') && entry.children.length === 0;
  if (known && line.isSettled) return known;
  if (isUnder || (unit && entry.children.length > 0 && KIT_LABEL.test(entry.name))) return 'kit';
  if (FORCE_LABEL.test(words)) return 'force';
  if (figure && (known === 'figure' || MONEY.test(figure.name) || MODELS.test(figure.name))) return 'figure';
  if (STASH.test(entry.name)) return 'character';
  if (isSetting) return 'aside';
  if (entry.name && (entry.points !== undefined || known === 'character')) return 'character';
  return ROLE_WORD.test(words) ? 'heading' : 'unread';
}

/** Whether the next line has the values of stats, or the one after it does and has their labels over it. */
export function hasStatsNext(lines: TextLine[], at: number): boolean {
  const [next, after] = lines.slice(at + 1, at + 3);
  return (next?.stats && (next.stats.values ?? after?.stats?.values)) !== undefined;
}

/** Each line that holds anything, with what it seems to be. */
export function textLines(sources: string[], vocabulary: Vocabulary, guide: Guide): TextLine[] {
  let unit: TextLine | undefined;
  let isSetting = false;
  const lines = sources.flatMap((source, at) => (source.trim() ? parsed(source, at + 1, vocabulary) : []));
  return lines.map((line, at) => {
    line.entry = withType(line.entry, guide);
    const chosen = guide.chosen?.get(line.text);
    line.kind = chosen ?? guess(line, unit, isSetting, guide);
    line.isSettled ||= chosen !== undefined;
    if ((line.kind === 'unread' || line.kind === 'heading') && !chosen && hasStatsNext(lines, at)) {
      line.kind = 'character';
      line.doubts.push(`${line.where} was taken for a character, as stats follow it.`);
    }
    if (line.kind === 'heading') isSetting = /^[#+ ]*config/i.test(line.words);
    if (line.kind === 'character' && line.indent <= (unit?.indent ?? Infinity)) unit = line;
    else if (line.kind === 'heading' || line.kind === 'force' || (line.kind === 'unread' && !chosen)) unit = undefined;
    return line;
  });
}
