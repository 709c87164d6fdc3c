<script lang="ts">
  import type { TrackProgress } from '../../../shared/rules/lists/tracks.ts';

  const { progress }: { progress: TrackProgress } = $props();
</script>

<div>
  <span class="boxes" aria-hidden="true">
    {#each progress.boxes as { filled, advance }, at (at)}<i class={[advance, { filled }]}></i>{/each}
  </span>
  <span class="fine">{progress.text}</span>
</div>

<style>
  .boxes {
    display: grid;
    grid-template-columns: repeat(30, minmax(0, 14px));
    gap: 2px;
    margin: 0.2rem 0;
  }

  i {
    aspect-ratio: 1;
    border: 1px solid var(--rule);
    border-radius: 2px;
  }

  .filled {
    border-color: var(--edge);
    background: var(--edge);
  }

  .other {
    border: 2px solid var(--ink);
  }

  .next {
    border: 3px solid var(--accent);
    border-radius: 50%;
  }
</style>
