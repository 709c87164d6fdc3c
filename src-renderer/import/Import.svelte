<script lang="ts">
  import { rosterText } from '../../shared/import/roster/read.ts';
  import { rosterTemplate } from '../../shared/import/roster/sheet.ts';
  import { route } from '../app/route.svelte.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { download } from '../ui/download.ts';
  import FileButton from '../ui/FileButton.svelte';
  import PasteBox from '../ui/PasteBox.svelte';
  import { TabMemory } from '../ui/tab-memory.svelte.ts';
  import Columns from './Columns.svelte';
  import Finish from './Finish.svelte';
  import { Importing } from './importing.svelte.ts';
  import Preview from './Preview.svelte';
  import StatFates from './StatFates.svelte';

  const session = getSession();
  const home = session.state.holders.get(route.parts[3] ?? '');
  const source = new TabMemory<{ text: string; file?: string }>(`roster ${session.id}`, { text: '' });
  const { text, file } = $derived(source.value);
  const importing = $derived(
    file || text.trim() ? new Importing(() => session.state, text, file ?? '', home?.id) : undefined,
  );

  function saveTemplate(): void {
    download('Roster template.csv', rosterTemplate(session.rules.stats.map(({ label }) => label)), 'text/csv');
  }
</script>

<div class="stack">
  <h1>Import a roster</h1>
  <section class="card stack tight" aria-label="The source">
    <div class="row">
      <FileButton
        label="Open a file"
        kind="roster"
        onfile={(bytes, file) => (source.value = { text: rosterText(bytes), file })}
      />
      {#if file}
        <strong>{file}</strong>
        <button class="small quiet" onclick={() => source.clear()}>Paste cells instead</button>
      {:else}
        <span class="faint">BattleScribe (.ros, .rosz), New Recruit (.json), or a spreadsheet (.csv, .tsv)</span>
      {/if}
      <button class="template small quiet" onclick={saveTemplate}>Save a spreadsheet to fill in</button>
    </div>
    {#if !file}
      <PasteBox
        label="Or paste cells, with their headings"
        rows={importing?.roster ? 2 : 8}
        value={text}
        problem={importing?.problem}
        onchange={(text) => (source.value = { text })}
      />
    {:else if importing?.problem}
      <p class="problem" role="alert">{importing.problem}</p>
    {/if}
    {#each importing?.roster?.problems.slice(0, 20) ?? [] as problem, index (index)}<p class="problem">
        {problem}
      </p>{/each}
    {#if importing?.sheet}<Columns {importing} sheet={importing.sheet} />{/if}
  </section>
  {#if importing?.roster}
    <StatFates {importing} />
    <Finish {importing} ondone={() => source.clear()} />
    <Preview {importing} />
  {/if}
</div>

<style>
  .template {
    margin-left: auto;
  }
</style>
