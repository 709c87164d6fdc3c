<script lang="ts">
  import type { RestorePreview } from '../../shared/api.ts';
  import type { Backup, Occasion } from '../../shared/journal/copies.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { upToDate } from '../app/up-to-date.ts';
  import PreviewDialog from '../chronicle/PreviewDialog.svelte';
  import { call } from '../client.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Capped from '../ui/Capped.svelte';
  import { timeText } from '../ui/dates.ts';
  import { Safety } from './safety.svelte.ts';
  import SecondFolder from './SecondFolder.svelte';
  import Warnings from './Warnings.svelte';

  const OCCASIONS: Record<Occasion, string> = {
    daily: 'Before the day’s first change',
    'in use': 'While in use',
    'before restore': 'Before a restore',
    'before merge': 'Before a merge',
  };

  const session = getSession();
  const safety = new Safety(session.id);
  const { status } = $derived(safety);
  // The status comes first, since asking for it brings the second folder up to date.
  const backups = upToDate(async () => status && call('backups', { campaign: session.id }));

  let restoring = $state.raw<Backup & { preview: RestorePreview }>();

  async function preview(backup: Backup): Promise<void> {
    restoring = { ...backup, preview: await call('previewRestore', { campaign: session.id, backup: backup.key }) };
  }

  async function restore(): Promise<void> {
    if (!restoring) return;
    const { key, at } = restoring;
    restoring = undefined;
    await session.step(() => call('restore', { campaign: session.id, backup: key }));
    session.announce(`Restored the backup of ${timeText(at)}`);
  }
</script>

<div class="stack">
  <h1>Backups</h1>
  <Warnings {safety} />
  {#if status && backups.value}
    <div class="columns">
      <section class="card stack tight">
        <h2>A copy to take away</h2>
        <p>One file holds the whole campaign. Open it from Home on any computer, and merge it back later.</p>
        <div class="row">
          <button class="primary" onclick={() => safety.backUpNow(session.state.campaign.name)}>Back up now</button>
          <span class="fine">
            {status.leftLaptop
              ? `A copy last left on ${timeText(status.leftLaptop)}.`
              : 'No copy has left this laptop yet.'}
          </span>
        </div>
      </section>
      <SecondFolder {safety} {status} />
    </div>
    <section class="card stack tight">
      <h2>Automatic backups</h2>
      <p class="faint">
        Restoring one forgets nothing: the chronicle keeps every entry, and Undo takes the restore back.
      </p>
      {#if backups.value.length > 0}
        <div class="scrolls">
          <table>
            <thead>
              <tr>
                <th>Made</th><th>Occasion</th><th class="figure">Battles</th><th>Last entry</th><th>
                  <span class="unseen">Restore</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {#each backups.value as backup (backup.key)}
                {const { at, occasion, inSecondFolder, summary, problem } = $derived(backup)}
                <tr>
                  <th scope="row">{timeText(at)}</th>
                  <td>
                    {OCCASIONS[occasion]}
                    {#if inSecondFolder}<span class="tag">Second folder</span>{/if}
                  </td>
                  {#if summary}
                    <td class="figure">{summary.battles}</td>
                    <td>{summary.last?.title}</td>
                    <td class="figure"><button class="small" onclick={() => preview(backup)}>Restore…</button></td>
                  {:else}
                    <td colspan="3"><span class="problem">{problem}</span></td>
                  {/if}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {:else}
        <p>There are none yet. The first is made when something is recorded.</p>
      {/if}
      <p class="fine">They are kept in {status.here.folder}</p>
    </section>
  {:else}
    <Busy label="Reading the backups" />
  {/if}
</div>
{#if restoring}
  <PreviewDialog
    title="Restore the backup of {timeText(restoring.at)}?"
    action="Restore"
    preview={restoring.preview}
    onconfirm={restore}
    onclose={() => (restoring = undefined)}
  >
    <section>
      <h3>What the chronicle will say</h3>
      <Capped things={restoring.preview.entries} first={5}>
        {#snippet line({ title, provenance })}
          <div class="row spread"><span class="name">{title}</span> <span class="fine">{provenance}</span></div>
        {/snippet}
      </Capped>
    </section>
  </PreviewDialog>
{/if}

<style>
  th {
    white-space: nowrap;
  }
</style>
