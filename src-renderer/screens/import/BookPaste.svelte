<script lang="ts">
  import { attempt } from '../../../shared/base/refusal.ts';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { counted } from '../../../shared/base/words.ts';
  import { headingOf } from '../../../shared/editing/pasted-table.ts';
  import type { Corrections } from '../../../shared/import/table/corrections.ts';
  import { accountOfTable, readTable } from '../../../shared/import/table/read.ts';
  import { likelyMatches } from '../../../shared/model/matching.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import PasteBox from '../../ui/PasteBox.svelte';
  import type { BookGrid } from './book-grid.svelte.ts';
  import { marked, TABLE_KINDS } from './line-kinds.ts';
  import Lines from './Lines.svelte';

  const { grid }: { grid: BookGrid } = $props();
  const tables = $derived(grid.tables.map(({ table }) => table));
  let text = $state('');
  let chosen = $state.raw<Record<number, Id>>({});
  let corrections = $state.raw<Corrections>();
  let problems = $state.raw<string[]>([]);

  const reading = $derived(text.trim() ? attempt(() => readTable(text, { corrections })) : undefined);
  const found = $derived.by(() => {
    const pasted = reading?.value;
    const outlines = pasted ? (pasted.tables ?? [{ name: headingOf(text), rows: pasted.rows.length }]) : [];
    return outlines.map(({ name, rows }, at) => ({
      label: `${name ?? `Table ${at + 1}`} (${counted(rows, 'row')}) fills`,
      target: chosen[at] ?? (tables.length === 1 ? tables[0] : likelyMatches(tables, name ?? '')[0])?.id ?? '',
    }));
  });
  const lines = $derived(
    found.length > 0
      ? attempt(() => accountOfTable(text, { chosen: [...found.keys()], corrections }).lines).value
      : undefined,
  );

  function edit(typed: string): void {
    text = typed;
    chosen = {};
    corrections = undefined;
  }

  function fill(): void {
    problems = found.flatMap(({ target }, at) =>
      tables.flatMap((table) => (table.id === target ? grid.paste(table, text, at, corrections) : [])),
    );
    edit('');
  }
</script>

<section class="card stack tight" aria-label="Paste">
  <PasteBox
    label="Paste one table, or several under their names"
    rows={3}
    value={text}
    problem={reading?.problem}
    onchange={edit}
  />
  {#if found.length > 0}
    <div class="row fields">
      {#each found as { label, target }, at (at)}
        <Field
          {label}
          options={[{ value: '', label: 'Nothing' }, ...optionsOf(tables)]}
          value={target}
          onchange={(id) => (chosen = { ...chosen, [at]: id })}
        />
      {/each}
    </div>
    <Lines
      lines={lines ?? []}
      kinds={TABLE_KINDS}
      startsOpen={corrections !== undefined}
      onmark={(lines, kind) => (corrections = marked(corrections, lines, kind))}
    />
    <span>
      <button type="button" disabled={found.every(({ target }) => !target)} onclick={fill}>Fill the grid</button>
    </span>
  {/if}
  <div aria-live="polite">
    {#each problems as problem, at (at)}<p class="problem">{problem}</p>{/each}
  </div>
</section>
