import { dequal } from 'dequal';
import { attempt } from '../../../shared/base/refusal.ts';
import type { Id } from '../../../shared/base/schemas.ts';
import { pastedRow, readBookRow, typedRow, type TypedRow } from '../../../shared/import/table/book-rows.ts';
import type { Corrections } from '../../../shared/import/table/corrections.ts';
import { readTable, type ImportedTable } from '../../../shared/import/table/read.ts';
import type { Table } from '../../../shared/model/rule-set.ts';
import { bookRowsOf, rowsOfTable } from '../../../shared/rules/book.ts';
import type { Session } from '../../session/session.svelte.ts';
import { TabMemory } from '../../ui/tab-memory.svelte.ts';

const keyOf = (table: Id, total: number): string => `${table}.${total}`;

/** Every row of the tables that are only in a book: what the campaign has, under what has been typed since. */
export class BookGrid {
  private readonly typed: TabMemory<Record<string, TypedRow>>;

  readonly tables = $derived.by(() => {
    const { campaign } = this.session.state;
    return campaign.rules.tables
      .filter(({ book }) => book)
      .map((table) => ({
        table,
        rows: rowsOfTable(campaign, table).map(({ from: total }) => {
          const known = typedRow(bookRowsOf(campaign, table)[total]);
          const typed = this.typed.value[keyOf(table.id, total)] ?? known;
          return {
            total,
            typed,
            reading: dequal(typed, known) ? undefined : readBookRow(campaign.rules, table, typed),
          };
        }),
      }));
  });

  readonly isSound = $derived(this.tables.every(({ rows }) => rows.every(({ reading }) => !reading?.problem)));

  readonly changed = $derived(
    this.tables.flatMap(({ table, rows }) =>
      rows.flatMap(({ total, reading }) => (reading?.value ? { table: table.id, total, row: reading.value } : [])),
    ),
  );

  constructor(private readonly session: Session) {
    this.typed = new TabMemory(`book ${session.id}`, {});
  }

  type(table: Id, total: number, row: TypedRow): void {
    this.typed.value = { ...this.typed.value, [keyOf(table, total)]: row };
  }

  /** Fills a table from one of those in a paste, and says what is wrong with that. */
  paste(table: Table, text: string, which: number, corrections?: Corrections): string[] {
    const { value, problem } = attempt((): ImportedTable =>
      readTable(text, { dice: table.dice, chosen: [which], corrections }),
    );
    if (!value) return [problem];
    for (const { from: total } of rowsOfTable(this.session.state.campaign, table)) {
      const row = pastedRow(this.session.rules, table, value, total);
      if (row) this.type(table.id, total, row);
    }
    return value.problems.map((problem) => `${table.name}: ${problem}`);
  }

  clear(): void {
    this.typed.clear();
  }
}
