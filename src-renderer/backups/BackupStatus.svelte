<script lang="ts">
  import { getSession } from '../app/session.svelte.ts';
  import { timeText } from '../ui/dates.ts';
  import { Safety } from './safety.svelte.ts';
  import Warnings from './Warnings.svelte';

  const session = getSession();
  const safety = new Safety(session.id);
</script>

{#if safety.status}
  {const { leftLaptop, second } = $derived(safety.status)}
  <p class="row fine">
    <span>
      {leftLaptop ? `A copy last left this laptop on ${timeText(leftLaptop)}.` : 'No copy has left this laptop yet.'}
      {#if second && !second.present}<a href={session.link('backups')}>The second folder is not there.</a>{/if}
    </span>
    <button class="small quiet" onclick={() => safety.backUpNow(session.state.campaign.name)}>Back up now</button>
  </p>
{/if}
<Warnings {safety} />
