import { suggestEffects } from '../effects/suggest.ts';
import { quoted } from '../plain-text.ts';
import type { AccountedLine } from '../roster/account.ts';
import { KNOWN_STATS } from '../stats.ts';
import { corrected, guessed, inRows, type Corrections, type Placed, type TableLineKind } from './corrections.ts';
import { hasRolls, marksOf, type Line } from './lines.ts';
import type { Block, RawTable } from './tables.ts';
import { wordingOf } from './wording.ts';

export type TableLine = AccountedLine<TableLineKind>;

export interface Page {
  lines: Line[];
  /** The same lines as they were typed. Left out if markup, or cells that were turned or span lines, made others of them. */
  typed?: string[];
}

/** What was done with a line, and the table that it counts for. */
export interface Reckoned extends Pick<Placed, 'table' | 'row'> {
  account: TableLine;
}

/** A line that the reader left out is in doubt if it is written like a row, or is below one and tells of an effect. */
function withDoubts(guesses: Placed[], lines: Line[]): Placed[] {
  const styles = new Set(guesses.flatMap(({ kind, line }) => (kind === 'row' ? marksOf(line) : [])));
  const firstRow = guesses.findIndex(({ kind }) => kind === 'row');
  return guesses.map((guess, at) => {
    const line = lines[at];
    if (!line || guess.kind === 'row' || guess.kind === 'more') return guess;
    const isLikeRow = hasRolls(line) && styles.has(marksOf(line)) && /^\P{L}*\p{Lu}/u.test(line.text);
    const hasEffect = guess.kind === 'aside' && at > firstRow && suggestEffects(line.text, KNOWN_STATS).length > 0;
    return isLikeRow || hasEffect ? { ...guess, kind: 'unread' } : guess;
  });
}

function whyUnread(line: Line, chosen?: TableLineKind): string {
  if (chosen === 'more') return 'no row is above it';
  if (line.unread || chosen === 'row') return 'it does not start with a roll';
  return hasRolls(line) ? 'its roll does not fit among the others' : 'it may not belong to the row above';
}

/** Every line that holds anything, once. */
export function reckoned({ lines, typed }: Page, tables: RawTable[], corrections: Corrections = {}): Reckoned[] {
  const chosen = new Map(Object.entries(corrections));
  const textAt = (at: number): string => (typed?.[at] ?? lines[at]?.source ?? '').trim();
  const guesses = withDoubts(guessed(lines, tables), lines);
  const placed = inRows(guesses.map((guess, at) => corrected(guess, lines[at] ?? guess.line, chosen.get(textAt(at)))));
  const titles = new Map<Block | undefined, string>();
  for (const { kind, row } of placed) if (kind === 'row' && row) titles.set(row, wordingOf(row).title);

  return placed.flatMap(({ kind, table, row }, at): Reckoned | [] => {
    const [line, text] = [lines[at], textAt(at)];
    if (!line || !text) return [];
    const where = `${typed ? 'Line' : 'Part'} ${at + 1}`;
    // Only markup was on it, such as the rule under a Markdown table's headings.
    if (!line.source.trim()) return { account: { where, text, kind: 'heading', result: '', doubts: [] }, table };
    const account: TableLine = {
      where,
      text,
      kind,
      shape: `${guesses[at]?.kind} ${line.style}`,
      result: titles.get(row) ?? '',
      doubts:
        kind === 'unread'
          ? [`${quoted(line.source.trim())} was left out, because ${whyUnread(line, chosen.get(text))}.`]
          : [],
    };
    return { account, table, row };
  });
}

/** The tables as the accounting has them, so that it cannot say one thing while the rows say another. */
export function asReckoned(tables: RawTable[], lines: Reckoned[]): RawTable[] {
  return tables.map(({ intro }, at) => ({
    intro,
    blocks: lines.flatMap(({ account, table, row }) => (table === at && account.kind === 'row' && row ? row : [])),
  }));
}
