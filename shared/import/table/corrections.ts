import { hasRolls, type Line } from './lines.ts';
import type { Block, RawTable } from './tables.ts';
import { withOwnLines } from './wording.ts';

/** `more` is more of the row above. An aside is left out on purpose, and what is unread is left out in doubt. */
export type TableLineKind = 'row' | 'more' | 'heading' | 'aside' | 'unread';

/** The user's word on lines, by their text. It outranks the reader's guesses. */
export type Corrections = Readonly<Record<string, TableLineKind>>;

/** A line, and what it is taken for. */
export interface Placed {
  line: Line;
  kind: TableLineKind;
  /** The table that it is in, above or below. */
  table: number;
  /** The row that it starts or adds to. */
  row?: Block;
}

/** What the reader took each line for. One that went into no table is an aside of the table above it. */
export function guessed(lines: Line[], tables: RawTable[]): Placed[] {
  const found = new Map<number | undefined, Placed>();
  for (const [table, { intro, blocks }] of tables.entries()) {
    const note = (line: Line, kind: TableLineKind): unknown => found.set(line.at, { line, kind, table });
    for (const line of intro) note(line, 'heading');
    for (const { head, body } of withOwnLines(blocks)) {
      note(head, 'row');
      for (const line of body) note(line, line.source.trim() && !line.text && !line.unread ? 'heading' : 'more');
    }
  }
  let table = 0;
  return lines.map((line) => {
    const placed = found.get(line.at) ?? { line, kind: line.heading ? 'heading' : 'aside', table };
    table = placed.table;
    return line.unread ? { ...placed, kind: 'unread' } : placed;
  });
}

/** A line as the user says it is. `written` is the line before the reader made anything of it. */
export function corrected(guess: Placed, written: Line, kind = guess.kind): Placed {
  if (kind === guess.kind) return guess;
  if (kind === 'row') return { ...guess, line: written, kind: hasRolls(written) ? 'row' : 'unread' };
  return { ...guess, line: { source: written.source, text: written.source.trim() }, kind };
}

/** Gives each row the lines that are more of it. Such a line with no row above it cannot be read. */
export function inRows(lines: Placed[]): Placed[] {
  const latest = new Map<number, Block>();
  return lines.map((placed) => {
    const { line, kind, table } = placed;
    if (kind === 'row' && hasRolls(line)) latest.set(table, { head: line, body: [] });
    else if (kind === 'more') latest.get(table)?.body.push(line);
    else return placed;
    return latest.has(table) ? { ...placed, row: latest.get(table) } : { ...placed, kind: 'unread' };
  });
}
