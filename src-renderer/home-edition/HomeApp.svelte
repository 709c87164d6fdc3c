<script lang="ts">
  import { untrack } from 'svelte';
  import type { PocketPage } from '../../shared/reports/writers/pocket.ts';
  import Failure from '../parts/frame/Failure.svelte';
  import Toast from '../parts/frame/Toast.svelte';
  import PhoneShell from '../phone/PhoneShell.svelte';
  import { opened } from './commands.ts';
  import { home } from './hosting.ts';
  import MySheet from './MySheet.svelte';
  import MySlip from './MySlip.svelte';
  import Pocket from './Pocket.svelte';
  import SlipReminder from './SlipReminder.svelte';
  import Welcome from './Welcome.svelte';

  const { pocket }: { pocket: PocketPage } = $props();
  const TABS = { '': 'To do', force: 'Roster', sheet: 'Sheet', club: 'Campaign', slip: 'Slip' };
</script>

{#snippet campaign()}<Pocket {pocket} />{/snippet}
{#snippet sheet()}<MySheet />{/snippet}
{#snippet slip()}<MySlip />{/snippet}

{#if !home.isKept}
  <p class="notice" role="alert">
    <strong>This browser keeps nothing for this page.</strong> Copy your slip before you close or reload it.
  </p>
{/if}
<svelte:boundary>
  {#if home.sender}
    <PhoneShell
      opened={untrack(() => opened(home))}
      player={home.player}
      tabs={TABS}
      pages={{ club: campaign, places: campaign, sheet, slip }}
      onleave={() => home.choose(undefined)}
    >
      <SlipReminder />
    </PhoneShell>
  {:else}
    <Welcome>{@render campaign()}</Welcome>
  {/if}
  {#snippet failed(error, reset)}<main><Failure {error} retry={reset} /></main>{/snippet}
</svelte:boundary>
<Toast />
