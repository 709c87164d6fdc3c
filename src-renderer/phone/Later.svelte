<script lang="ts">
  import Failure from '../parts/frame/Failure.svelte';
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { LaterScreen } from './later-screens.ts';
  import { link } from './to-laptop.ts';

  /** A screen that is fetched from the laptop when it is first wanted. With `onclose`, it is a dialog. */
  const { screen, onclose }: { screen: LaterScreen; onclose?: () => void } = $props();
  const title = $derived(link.isOff ? 'Phones are turned off' : 'Waiting for the Wi-Fi');
  const lack = $derived(
    `This page is not on this phone yet.${link.isOff ? '' : ' It will come by itself when the Wi-Fi is back.'}`,
  );
</script>

{#await screen()}
  {#if link.isInTouch}
    <Busy label="Fetching from the laptop" />
  {:else if onclose}
    <Dialog {title} {onclose}>
      <p>{lack}</p>
      {#snippet footer()}<button onclick={onclose}>Close</button>{/snippet}
    </Dialog>
  {:else}
    <div class="card stack tight" role="status">
      <h1>{title}</h1>
      <p>{lack}</p>
    </div>
  {/if}
{:then Screen}
  <Screen />
{:catch error}
  <Failure {error} />
{/await}
