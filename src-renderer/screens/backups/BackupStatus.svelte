<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { timeText } from '../../ui/dates.ts';
  import { BackupWatch } from './backup-watch.svelte.ts';
  import Warnings from './Warnings.svelte';

  const session = getSession();
  const watch = new BackupWatch(session.id);
</script>

{#if watch.status}
  {const { leftLaptop, second } = $derived(watch.status)}
  <p class="row fine">
    <span>
      {leftLaptop ? `A copy last left this laptop on ${timeText(leftLaptop)}.` : 'No copy has left this laptop yet.'}
      {#if second && !second.present}<a href={session.link('backups')}>The second folder is not there.</a>{/if}
    </span>
    <button class="small quiet" onclick={() => watch.backUpNow(session.state.campaign.name)}>Back up now</button>
  </p>
{/if}
<Warnings {watch} />
