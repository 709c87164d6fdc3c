<script lang="ts">
  import type { Character } from '../../../shared/model/holders.ts';

  const { character }: { character: Character } = $props();
</script>

{#if character.items.length > 0}
  <section class="card stack tight">
    <h2>Equipment</h2>
    <ul class="row tight">
      {#each character.items as { id, name } (id)}<li class="tag">{name}</li>{/each}
    </ul>
  </section>
{/if}

<style>
  li {
    padding: 0.1em 0.6em;
    font-size: 1rem;
  }
</style>
