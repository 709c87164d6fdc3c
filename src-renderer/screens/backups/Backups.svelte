<script lang="ts">
  import type { RestorePreview } from '../../../shared/api.ts';
  import type { Backup, Occasion } from '../../../shared/journal/copies.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import OpenFile from './OpenFile.svelte';
  import Busy from '../../ui/Busy.svelte';
  import { timeText } from '../../ui/dates.ts';
  import RestoreDialog from './RestoreDialog.svelte';
  import { BackupWatch } from './backup-watch.svelte.ts';
  import { lastCopyText } from './last-copy.ts';
  import SecondFolder from './SecondFolder.svelte';
  import Warnings from './Warnings.svelte';

  const OCCASIONS: Record<Occasion, string> = {
    daily: 'Before the day’s first change',
    'in use': 'While in use',
    'before restore': 'Before a restore',
    'before merge': 'Before a merge',
    'before upgrade': 'As the last version saved it',
  };

  const session = getSession();
  const watch = new BackupWatch(session.id);
  const { status } = $derived(watch);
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
  <div class="row spread">
    <h1>Backups</h1>
    <a href={session.link('hand-over')}>A hand-over page to print</a>
  </div>
  <Warnings {watch} />
  {#if status && backups.value}
    <div class="columns">
      <section class="card stack tight">
        <h2>A copy to take away</h2>
        <p>
          One file holds the whole campaign. Open it on any computer. Open it here later, to merge it or to go back to
          it.
        </p>
        <div class="row">
          <button class="primary" onclick={() => watch.backUpNow(session.state.campaign.name)}>Back up now</button>
          <OpenFile />
          <span class="fine">
            {lastCopyText(status)}
          </span>
        </div>
      </section>
      <SecondFolder {watch} {status} />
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
                    <td>
                      {summary.last?.title}{#if summary.drafts}<span class="fine">
                          , and {summary.drafts.count} unfinished
                        </span>{/if}
                    </td>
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
  <RestoreDialog
    title="Restore the backup of {timeText(restoring.at)}?"
    preview={restoring.preview}
    onconfirm={restore}
    onclose={() => (restoring = undefined)}
  />
{/if}

<style>
  th {
    white-space: nowrap;
  }
</style>
