<script lang="ts">
  import { Refusal } from '../../shared/base/refusal.ts';
  import Busy from '../ui/Busy.svelte';
  import CampaignShell from './CampaignShell.svelte';
  import { ignoreStrayClick } from './double-clicks.ts';
  import Failure from './Failure.svelte';
  import { notices, sentenceOf } from './notices.svelte.ts';
  import { opening } from './opening.ts';
  import { route } from './route.svelte.ts';
  import { CLUB_SCREENS, screenAt } from './screens.ts';
  import Toast from './Toast.svelte';
  import './theme.ts';

  const { campaign } = $derived(route);
  const Screen = $derived(campaign || route.isBlank ? undefined : screenAt(CLUB_SCREENS, route.parts[0]));

  function report(event: Event, error: unknown): void {
    if (error instanceof Refusal) event.preventDefault();
    const lead =
      error instanceof Refusal
        ? ''
        : 'Something went wrong, but what was recorded is safe. Reload if it happens again. ';
    notices.show({ text: lead + sentenceOf(error), failure: true });
  }

  /** An event with no error is only the browser's remark, such as that a resize took two frames. */
  function onerror(event: Event): void {
    if (event instanceof ErrorEvent && event.error) report(event, event.error);
  }
</script>

<svelte:window
  onunhandledrejection={(event) => report(event, event.reason)}
  {onerror}
  onclickcapture={ignoreStrayClick}
/>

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
