<script lang="ts">
  import Failure from '../parts/frame/Failure.svelte';
  import Awaited from './Awaited.svelte';
  import type { LaterScreen } from './later-screens.ts';

  const { screen, onclose }: { screen: LaterScreen; onclose?: () => void } = $props();
</script>

{#await screen()}
  <Awaited lack="This page is not on this phone yet." {onclose} />
{:then Screen}
  <Screen />
{:catch error}
  <Failure {error} />
{/await}
