<script lang="ts">
  import type { Snippet } from 'svelte';
  import Failure from '../parts/frame/Failure.svelte';

  const props: { onclose?: () => void; children: Snippet } = $props();
</script>

<svelte:boundary>
  {@render props.children()}
  {#snippet failed(error, reset)}<Failure {error} retry={reset} />{/snippet}
</svelte:boundary>
