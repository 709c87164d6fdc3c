<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** A small button beside one thing of many. It shows a word or a sign, and `label` says in full what it does. */
  const { label, children, ...button }: HTMLButtonAttributes & { label: string } = $props();
</script>

<button type="button" class="small quiet" aria-label={label} title={label} {...button}>{@render children?.()}</button>
