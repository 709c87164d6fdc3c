<script lang="ts">
  import Busy from '../ui/Busy.svelte';
  import CampaignShell from './CampaignShell.svelte';
  import { ignoreStrayClick } from './double-clicks.ts';
  import Failure from '../parts/frame/Failure.svelte';
  import { opening } from './opening.ts';
  import { route } from '../session/route.svelte.ts';
  import { CLUB_SCREENS, screenAt } from './screens.ts';
  import Toast from '../parts/frame/Toast.svelte';
  import '../session/theme.ts';
  import WaitingBar from './WaitingBar.svelte';

  const { campaign } = $derived(route);
  const Screen = $derived(campaign || route.isBlank ? undefined : screenAt(CLUB_SCREENS, route.parts[0]));
</script>

<svelte:window onclickcapture={ignoreStrayClick} />

<svelte:boundary>
  {#if campaign}
    {#await opening(campaign)}
      <Busy label="Opening the campaign" />
    {:then opened}
      {#key opened}<CampaignShell {opened} />{/key}
    {:catch error}
      <main><Failure {error} /></main>
    {/await}
  {:else if Screen}
    <Screen />
  {/if}
  {#snippet failed(error, reset)}
    <main><Failure {error} retry={reset} /></main>
  {/snippet}
</svelte:boundary>
<Toast />
<WaitingBar />
