<script lang="ts">
  import type { BackupStatus } from '../../../shared/journal/copies.ts';
  import { call } from '../../session/client.svelte.ts';
  import { timeText } from '../../ui/dates.ts';
  import type { BackupWatch } from './backup-watch.svelte.ts';

  const { watch, status }: { watch: BackupWatch; status: BackupStatus } = $props();
  const { second, hasDialogs } = $derived(status);
</script>

<section class="card stack tight">
  <h2>A second folder</h2>
  {#if !second}
    <p>Backups can also go to a USB stick or a synced folder, so that they outlive this laptop.</p>
  {:else if second.present}
    <p>
      Backups also go to <strong>{second.folder}</strong>.{second.latest
        ? ` The latest is from ${timeText(second.latest)}.`
        : ''}
    </p>
  {:else}
    <p class="notice">
      The second folder is not there: <strong>{second.folder}</strong>. Play on: it is brought up to date when it is
      back.
    </p>
  {/if}
  {#if !hasDialogs}
    <p class="fine">
      To choose it in a browser, start the app once with <code>muster-roll --second-copy FOLDER</code>. It is
      remembered.
    </p>
  {/if}
  {#if hasDialogs || second}
    <div class="row">
      {#if second && !second.present}<button onclick={() => watch.lookAgain()}>Look again</button>{/if}
      {#if hasDialogs}
        <button onclick={() => watch.after(call('chooseSecondFolder', {}))}>
          {second ? 'Choose another…' : 'Choose a folder…'}
        </button>
      {/if}
      {#if second}<button class="quiet" onclick={() => watch.after(call('forgetSecondFolder', {}))}>
          Stop using it
        </button>{/if}
    </div>
  {/if}
</section>

<style>
  code {
    white-space: nowrap;
  }
</style>
