<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { BackupWatch } from './backup-watch.svelte.ts';
  import { lastCopyText } from './last-copy.ts';
  import Warnings from './Warnings.svelte';

  const session = getSession();
  const watch = new BackupWatch(session.id);
</script>

{#if watch.status}
  {const { second } = $derived(watch.status)}
  <p class="row fine">
    <span>
      {lastCopyText(watch.status)}
      {#if second && !second.present}<a href={session.link('backups')}>The second folder is not there.</a>{/if}
    </span>
    <button class="small quiet" onclick={() => watch.backUpNow(session.state.campaign.name)}>Back up now</button>
  </p>
{/if}
<Warnings {watch} />
