<script lang="ts">
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { link } from './to-laptop.ts';

  const TITLE = 'Waiting for the Wi-Fi';

  /** Stands in for something that is on its way from the laptop. `lack` says what. With `onclose`, it is a dialog. */
  const { lack, onclose }: { lack: string; onclose?: () => void } = $props();
  const sentence = $derived(`${lack} It will come by itself when the Wi-Fi is back.`);
</script>

{#if link.isInTouch}
  <Busy label="Fetching from the laptop" />
{:else if onclose}
  <Dialog title={TITLE} {onclose}>
    <p>{sentence}</p>
    {#snippet footer()}<button onclick={onclose}>Close</button>{/snippet}
  </Dialog>
{:else}
  <div class="card stack tight" role="status">
    <h1>{TITLE}</h1>
    <p>{sentence}</p>
  </div>
{/if}
