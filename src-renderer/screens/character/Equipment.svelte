<script lang="ts">
  import type { Character } from '../../../shared/model/holders.ts';
  import { entriesOf, itemHint } from '../../../shared/model/listed.ts';
  import { getSession } from '../../session/session.svelte.ts';

  const { character }: { character: Character } = $props();
  const session = getSession();
  const listed = $derived(character.items.flatMap(({ listed }) => listed ?? []));
</script>

{#if character.items.length > 0}
  <section class="card stack tight">
    <h2>Equipment</h2>
    <ul class="row">
      {#each character.items as { id, name } (id)}<li class="tag">{name}</li>{/each}
    </ul>
    {#each entriesOf(session.rules.items, listed).filter(itemHint) as item (item.id)}
      <p class="fine"><strong>{item.name}:</strong> {itemHint(item)}</p>
    {/each}
  </section>
{/if}

<style>
  ul {
    gap: 5px;
    padding: 0;
  }

  li {
    padding: 0.1em 0.6em;
    font-size: 1rem;
  }
</style>
