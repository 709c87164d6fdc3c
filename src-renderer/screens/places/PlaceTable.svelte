<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { boonsInBrief } from '../../../shared/model/places.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import HolderName from '../../parts/places/HolderName.svelte';
  import type { PlaceFacts } from '../../parts/places/place-facts.svelte.ts';

  const { facts, chosen }: { facts: PlaceFacts; chosen: Id | undefined } = $props();
  const session = getSession();
  const { all } = $derived(facts);
  const { records } = $derived(facts.history);
  const hasWorth = $derived(all.some(({ worth }) => worth));
  const hasBoons = $derived(all.some(({ boons }) => boons.length > 0));
  const hasBattles = $derived(Object.keys(records).length > 0);
</script>

<div class="card scrolls">
  <table aria-label="Places">
    <thead>
      <tr>
        <th scope="col">Place</th>
        <th scope="col">Held by</th>
        {#if hasWorth}<th scope="col">Worth</th>{/if}
        {#if hasBoons}<th scope="col">Boons</th>{/if}
        {#if hasBattles}<th scope="col">Score there</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each all as place (place.id)}
        {const record = $derived(records[place.id])}
        <tr class={{ chosen: place.id === chosen }}>
          <th scope="row">
            <a class="name" href={facts.linkTo(place)} aria-current={place.id === chosen}>{place.name}</a>
            <span class="fine">{place.tags.join(', ')}</span>
          </th>
          <td><HolderName holder={place.holder} /></td>
          {#if hasWorth}<td>{place.worth}</td>{/if}
          {#if hasBoons}<td>
              {boonsInBrief(session.rules, place)}
            </td>{/if}
          {#if hasBattles}<td>{record ? record.scoreText : ''}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .chosen {
    background: var(--tint);
  }
</style>
