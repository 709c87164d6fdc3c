<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tried } from '../../../../shared/editing/trial.ts';
  import TryIt from './TryIt.svelte';

  /** A rule's form, with a place beside it to try the rule. */
  const { tried, children }: { tried: Tried | undefined; children: Snippet } = $props();
</script>

<div class="panes">
  <div class="form">{@render children()}</div>
  {#if tried}<div class="aside"><TryIt {tried} /></div>{/if}
</div>

<style>
  .form {
    flex: 100 1 30rem;
    min-width: 0;
  }

  .aside {
    position: sticky;
    top: calc(var(--below-bar) - 0.8rem);
    flex: 1 1 17rem;
    min-width: 0;
  }
</style>
