<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import type { CopyReport, GoodBackup, Strays } from '../../../shared/journal/copies.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import MergeDialog from '../backups/MergeDialog.svelte';
  import { call } from '../../session/client.svelte.ts';
  import { timeText } from '../../ui/dates.ts';

  const { strays, onchange }: { strays: Strays; onchange: () => void } = $props();
  let report = $state.raw<CopyReport>();

  async function recover({ summary }: GoodBackup): Promise<void> {
    await call('recover', { campaign: summary.id }).finally(onchange);
    route.go(pathTo('c', summary.id));
  }

  async function accept(file: string): Promise<void> {
    route.go(pathTo('c', await call('acceptAltered', { file }).finally(onchange)));
  }

  /** Only a file can go to the bin, so one is made of the backup. */
  async function dismiss({ summary: { id: campaign } }: GoodBackup): Promise<void> {
    await call('recover', { campaign });
    await call('deleteCampaign', { campaign }).finally(onchange);
  }

  function holdings({ at, inSecondFolder, summary: { battles, last } }: GoodBackup): string {
    const where = inSecondFolder ? ', in the second folder,' : '';
    const ending = last ? `, and its last entry is “${last.title}”` : '';
    return `The newest good backup${where} is from ${timeText(at)}. It has ${counted(battles, 'battle')}${ending}.`;
  }

  function close(): void {
    report = undefined;
    onchange();
  }
</script>

{#snippet remedies(backup: GoodBackup | undefined, bin: () => unknown, accept?: () => unknown)}
  {#if backup}<p>{holdings(backup)}</p>{/if}
  <div class="row">
    {#if backup}<button class="primary" onclick={() => recover(backup)}>Restore this backup</button>{/if}
    {#if accept}<button onclick={accept}>Accept the file as it is</button>{/if}
    <button onclick={bin}>Move it to the bin</button>
  </div>
{/snippet}

{#each strays.damaged as { file, problem, isAltered, backup } (file)}
  <section class="notice stack tight" aria-label={file}>
    <h2>{file} cannot be opened</h2>
    <p>{problem} The file has been left as it is{backup ? ', and restoring moves it to the bin' : ''}.</p>
    {@render remedies(
      backup,
      () => call('moveToBin', { file }).finally(onchange),
      isAltered ? () => accept(file) : undefined,
    )}
  </section>
{/each}
{#each strays.missing as backup (backup.summary.id)}
  <section class="notice stack tight" aria-label={backup.summary.name}>
    <h2>The file of {backup.summary.name} is missing</h2>
    {@render remedies(backup, () => dismiss(backup))}
  </section>
{/each}
{#each strays.twins as { file, summary } (file)}
  <section class="notice stack tight" aria-label={file}>
    <h2>{summary.name} has a second file</h2>
    <p>
      {file} is another copy of it, such as a sync tool makes. What is only in that file does not count until it is merged.
    </p>
    <span>
      <button class="primary" onclick={async () => (report = await call('compareTwin', { file }))}>Compare them</button>
    </span>
  </section>
{/each}
{#if report}<MergeDialog {report} twin onclose={close} />{/if}
