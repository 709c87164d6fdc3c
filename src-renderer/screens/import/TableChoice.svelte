<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import type { ImportedTable } from '../../../shared/import/table/read.ts';
  import Tick from '../../ui/Tick.svelte';

  interface Props {
    tables: NonNullable<ImportedTable['tables']>;
    chosen: number[];
    onchange: (chosen: number[]) => void;
  }
  const { tables, chosen, onchange }: Props = $props();
  const group = $props.id();
  let joining = $state(false);
  const isJoining = $derived(joining || chosen.length > 1);

  function pick(at: number): void {
    if (!isJoining) return onchange([at]);
    onchange(chosen.includes(at) ? chosen.filter((other) => other !== at) : [...chosen, at]);
  }

  function join(on: boolean): void {
    joining = on;
    onchange(on ? tables.map((_, at) => at) : chosen.slice(0, 1));
  }
</script>

<fieldset class="notice stack tight">
  <legend class="unseen">Which table</legend>
  <strong>This text holds {tables.length} tables. Which do you want?</strong>
  {#each tables as { name, dice, rows }, at (at)}
    <label class="tick">
      <input
        type={isJoining ? 'checkbox' : 'radio'}
        name={group}
        checked={chosen.includes(at)}
        disabled={isJoining && chosen.length === 1 && chosen.includes(at)}
        onchange={() => pick(at)}
      />
      {name ?? `Table ${at + 1}`} <span class="fine">{dice}, {counted(rows, 'row')}</span>
    </label>
  {/each}
  <Tick label="They are parts of one table: join them" checked={isJoining} onchange={join} />
</fieldset>
