<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="labelled" role="group" aria-label={label}>
  <span class="caption">{label}</span>
  <div class="row tight">{@render children()}</div>
</div>

<style>
  .labelled {
    display: grid;
    grid-template-columns: 5.6rem minmax(0, 1fr);
    gap: 0.4rem;
  }

  .caption {
    padding-top: 0.3rem;
    line-height: 1.1;
  }

  @media (max-width: 560px) {
    .labelled {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.15rem;
    }
  }
</style>
