import { MAX_NAME } from '../../base/limits.ts';
import { readNumber, readText, type Reading } from '../../base/typed.ts';
import { covers } from '../../dice/coverage.ts';
import { changeable, worseBy } from '../../rules/stats.ts';
import type { RuleSet, Table } from '../../model/rule-set.ts';
import type { BookRow } from '../../model/table.ts';
import { isTitleUnderstood, isWhollyUnderstood, suggestEffects } from '../effects/suggest.ts';
import { matchStat } from '../stats.ts';
import type { ImportedTable } from './read.ts';

/** A book's row as it is typed in a grid. */
export type TypedRow = Record<'title' | 'stat' | 'by' | 'limit', string>;

const LIMIT = /[,(]? ?\b(?:(?:up )?to a )?(?:max(?:imum)?|limit|up to)\.?:? (?:of |is )?(\d{1,3})\+?\)?/i;

export function typedRow({ title = '', stat = '', by, limit }: Partial<BookRow> = {}): TypedRow {
  return { title, stat, by: String(by ?? ''), limit: String(limit ?? '') };
}

/** What a pasted table gives for one total. A stat is filled in only if all that the row says is that one changes for good. */
export function pastedRow(rules: RuleSet, table: Table, { rows }: ImportedTable, total: number): TypedRow | undefined {
  const row = rows.find((row) => covers(row, total));
  if (!row) return undefined;
  const words = `${row.title}\n${row.text}`;
  const stats = changeable(rules);
  const [effect, another] = suggestEffects(words.replace(LIMIT, ''), stats);
  const isSure =
    isTitleUnderstood(row.title.replace(LIMIT, ''), stats) && isWhollyUnderstood(row.text.replace(LIMIT, ''), stats);
  const change = isSure && effect?.kind === 'stat' && effect.games === undefined && !another ? effect : undefined;
  const title = (table.book?.raisesStat ? row.title.replace(LIMIT, '') : row.title).trim().slice(0, MAX_NAME);
  const stat = rules.stats.find(({ id }) => id === change?.stat);
  if (!table.book?.raisesStat) return typedRow({ title, stat: stat?.id, by: change && worseBy(stat, -change.by) });
  return {
    ...typedRow({ title, stat: (stat ?? (isSure ? matchStat(title, stats) : undefined))?.id }),
    limit: LIMIT.exec(words)?.[1] ?? '',
  };
}

export function readBookRow(rules: RuleSet, table: Table, typed: TypedRow): Reading<BookRow> {
  const { value: title, problem } = readText(typed.title, 'The result', MAX_NAME);
  if (!title) return { problem: problem ?? 'Say what the book calls this result.' };
  const stat = rules.stats.find(({ id }) => id === typed.stat);
  if (!stat) return table.book?.raisesStat ? { problem: 'Choose the stat that it raises.' } : { value: { title } };
  const raises = table.book?.raisesStat;
  const figure = raises ? readNumber(typed.limit, 'The limit', stat.min, stat.max) : readNumber(typed.by, 'The change');
  if (figure.problem !== undefined) return figure;
  return {
    value: {
      title,
      stat: stat.id,
      ...(raises ? { by: worseBy(stat, -1), limit: figure.value } : { by: figure.value }),
    },
  };
}
