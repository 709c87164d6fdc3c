import { MAX_NAME, MAX_PROSE } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { suggestEffects } from '../import/effects/suggest.ts';
import { KNOWN_STATS } from '../import/stats.ts';
import type { TableLine } from '../import/table/account.ts';
import type { Corrections } from '../import/table/corrections.ts';
import { headingIn } from '../import/table/markup.ts';
import { accountOfTable, type ImportedTable } from '../import/table/read.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { MAX_ROWS, type Row } from '../model/table.ts';
import { amended, unlessEmpty } from './amending.ts';
import { writeEffect } from './effects.ts';
import { freshId } from '../rules/fresh-id.ts';
import { Provisions } from './provisions.ts';
import type { Suggestion } from './suggested.ts';
import { wired, type Wiring } from './wiring.ts';

/** Reads a table that a rule set can hold. */
export function readPasted(
  text: string,
  dice?: string,
  chosen?: number[],
  corrections?: Corrections,
): ImportedTable & { lines: TableLine[] } {
  const { table, lines } = accountOfTable(text, { dice, chosen, corrections });
  if (table.rows.length > MAX_ROWS) refuse(`A table can have ${MAX_ROWS} rows at most.`);
  const long = table.rows.find(({ title, text }) => title.length + text.length >= MAX_PROSE);
  if (long) refuse(`Row ${long.from} runs past ${MAX_PROSE} characters. Paste only the table.`);
  const rows = table.rows.map((row) =>
    row.title.length > MAX_NAME
      ? { ...row, title: `${row.title.slice(0, 60)}…`, text: `${row.title} ${row.text}`.trim() }
      : row,
  );
  return { ...table, rows, lines };
}

/** The heading above a table, if its first line looks like one. */
export function headingOf(text: string): string | undefined {
  const [line = ''] = text.trimStart().split('\n', 1);
  return headingIn(line);
}

/** The well-known stats that a table changes, for a rule set that has none yet. */
export function statsMentioned({ rows }: ImportedTable): string[] {
  const sentences = rows.flatMap(({ title, text }) => `${title}\n${text}`.split(/\d\+? ?[=:]/));
  const found = sentences.flatMap((words) => suggestEffects(words, KNOWN_STATS));
  return KNOWN_STATS.map(({ id }) => id).filter((id) => found.some((one) => one.kind === 'stat' && one.stat === id));
}

export interface Confirmed {
  /** Made from its name, if left out. */
  id?: Id;
  name: string;
  dice: string;
  rows: (ImportedTable['rows'][number] & { suggestions: Suggestion[] })[];
  wiring: Wiring;
}

/** Adds a table, all that its effects need, and its place in battles. */
export function withTable(rules: RuleSet, { name, dice, wiring, ...table }: Confirmed): { rules: RuleSet; id: Id } {
  const provisions = new Provisions(rules);
  const rows = table.rows.map(({ suggestions, text, ...row }) => {
    const steps = suggestions.flatMap((suggestion) => writeEffect(suggestion(provisions)));
    return amended<Row>(row, { text: text || undefined, steps: unlessEmpty(steps) });
  });
  const id = table.id ?? freshId(name, rules.tables);
  const tables = [...rules.tables, { id, name: name.slice(0, MAX_NAME), dice, rows }];
  return { id, rules: wired({ ...provisions.rules, tables }, id, wiring) };
}
