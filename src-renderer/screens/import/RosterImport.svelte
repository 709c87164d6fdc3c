<script lang="ts">
  import { difference } from '../../../shared/base/words.ts';
  import { doubtsOf } from '../../../shared/import/roster/account.ts';
  import { likeliestSheet, rosterTexts } from '../../../shared/import/roster/read.ts';
  import { rosterTemplate } from '../../../shared/import/roster/sheet.ts';
  import type { NamedText } from '../../../shared/import/workbook.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import { download } from '../../ui/download.ts';
  import FileButton from '../../ui/FileButton.svelte';
  import PasteBox from '../../ui/PasteBox.svelte';
  import { TabMemory } from '../../ui/tab-memory.svelte.ts';
  import Columns from './Columns.svelte';
  import Finish from './Finish.svelte';
  import { Importing } from './importing.svelte.ts';
  import { rosterKinds } from './line-kinds.ts';
  import Lines from './Lines.svelte';
  import Preview from './Preview.svelte';
  import { Source } from './source.svelte.ts';
  import Stash from './Stash.svelte';
  import StatDestinations from './StatDestinations.svelte';

  /** A short list is shown line by line, and a long one only when something in it needs a look. */
  const SHORT = 30;

  const session = getSession();
  const home = session.state.holders.get(route.parts[3] ?? '');
  /** A workbook has several `sheets`, of which `text` is one. */
  const source = new TabMemory<{ text: string; file?: string; sheets?: NamedText[]; sheet?: string }>(
    `roster ${session.id}`,
    { text: '' },
  );
  const { text, file, sheets = [], sheet } = $derived(source.value);
  const hasSource = $derived(file !== undefined || text.trim() !== '');
  /** Another file or sheet starts afresh. A keystroke does not. */
  const importing = $derived.by(() => {
    void sheet;
    return hasSource
      ? new Importing(
          () => session.state,
          new Source(
            () => session.rules,
            () => text,
            file ?? '',
          ),
          home?.id,
        )
      : undefined;
  });

  const reading = $derived(importing?.source);
  const problem = $derived(sheets.find(({ name }) => name === sheet)?.problem ?? reading?.problem);
  /** A doubt about one line is shown beside it. */
  const doubts = $derived(difference(reading?.roster?.problems ?? [], doubtsOf(reading?.lines ?? [])));

  function turnTo(sheets: NamedText[], chosen: NamedText | undefined, file = ''): void {
    source.value = { text: chosen?.text ?? '', file, ...(sheets.length > 1 && { sheets, sheet: chosen?.name }) };
  }

  async function open(bytes: Uint8Array, file: string): Promise<void> {
    const sheets = await rosterTexts(bytes);
    turnTo(sheets, likeliestSheet(sheets), file);
  }

  function saveTemplate(): void {
    download('Roster template.csv', rosterTemplate(session.rules.stats.map(({ label }) => label)), 'text/csv');
  }
</script>

<div class="stack">
  <h1>Import a roster</h1>
  <section class="card stack tight" aria-label="The source">
    <div class="row">
      <FileButton label="Open a file" kind="roster" onfile={open} />
      {#if file}
        <strong>{file}</strong>
        {#if sheet !== undefined}
          <span aria-hidden="true">Sheet</span>
          <Choice
            label="Sheet"
            options={sheets.map(({ name }) => ({ value: name, label: name }))}
            value={sheet}
            onchange={(chosen) =>
              turnTo(
                sheets,
                sheets.find(({ name }) => name === chosen),
                file,
              )}
          />
        {/if}
        <button class="small quiet" onclick={() => source.clear()}>Paste instead</button>
      {:else}
        <span class="faint">BattleScribe (.ros, .rosz), New Recruit (.json), or a spreadsheet (.xlsx, .csv)</span>
      {/if}
      <button class="small quiet at-end" onclick={saveTemplate}>Save a spreadsheet to fill in</button>
    </div>
    {#if !file}
      <PasteBox
        label="Or paste cells with their headings, or an army list as text"
        rows={importing?.roster ? 2 : 8}
        value={text}
        {problem}
        onchange={(text) => (source.value = { text })}
      />
    {:else if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    {#each doubts.slice(0, 20) as doubt, index (index)}<p class="problem">{doubt}</p>{/each}
    {#if importing && reading?.sheet}<Columns {importing} sheet={reading.sheet} />{/if}
    {#if reading?.lines.length}
      <Lines
        lines={reading.lines}
        kinds={rosterKinds(session.rules)}
        startsOpen={reading.isCorrected || (reading.lines.length <= SHORT && reading.lines[0]?.shape !== undefined)}
        onmark={(lines, kind) => reading.mark(lines, kind)}
      />
    {/if}
    {#if reading?.isCorrected}
      <span>
        <button class="small quiet" onclick={() => reading.startAgain()}>Take back my changes to lines</button>
      </span>
    {/if}
  </section>
  {#if importing?.roster}
    <StatDestinations {importing} />
    <Stash {importing} />
    <Finish {importing} ondone={() => source.clear()} />
    <Preview {importing} />
  {/if}
</div>
