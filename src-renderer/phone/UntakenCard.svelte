<script lang="ts">
  import type { Untaken } from './untaken.svelte.ts';

  const { untaken }: { untaken: Untaken } = $props();
  const reasons = $derived(Object.entries(untaken.byReason));
</script>

<div role="alert">
  {#if reasons.length > 0}
    <section class="card stack tight" aria-label="Not taken">
      <div class="row spread">
        <h2>The laptop did not take this</h2>
        <button onclick={() => untaken.clear()}>OK</button>
      </div>
      {#each reasons as [reason, lines] (reason)}
        <p class="problem">{reason}</p>
        <ul>
          {#each lines as line (line)}<li>{line}</li>{/each}
        </ul>
      {/each}
    </section>
  {/if}
</div>

<style>
  [role='alert'] {
    position: sticky;
    top: 0;
    z-index: 4;
  }

  section {
    max-width: 43rem;
    max-height: 50dvh;
    margin: auto;
    overflow: auto;
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
</style>
