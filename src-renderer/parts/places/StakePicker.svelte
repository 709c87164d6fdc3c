<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import type { Place } from '../../../shared/model/place.ts';
  import { holderName, placesOf } from '../../../shared/model/places.ts';
  import type { World } from '../../../shared/model/state.ts';
  import PlaceChips from './PlaceChips.svelte';

  interface Props {
    world: World;
    forces: Id[];
    stakes: Id[];
    /** The places that other games are being fought for. */
    taken?: Id[];
    onchange: (stakes: Id[]) => void;
  }
  const { world, forces, stakes, taken = [], onchange }: Props = $props();
  const places = $derived(placesOf(world));
  const staked = $derived(places.filter(({ id }) => stakes.includes(id)));

  const describe = ({ name, holder }: Place): string => `${name} (${holder ? holderName(world, holder) : 'unclaimed'})`;
</script>

{#if places.length + stakes.length > 0}
  <div class="stack tight">
    <PlaceChips
      caption="At stake"
      label={stakes.length > 0 ? 'Stake another' : 'Stake a place'}
      {places}
      picked={stakes}
      {describe}
      {onchange}
    />
    {#if staked.length > 0}
      <!-- They bring the geometry of the map's regions with them, which most battles do without. -->
      {#await import('./StakeWarnings.svelte') then { default: StakeWarnings }}
        <StakeWarnings {world} {forces} {staked} {taken} />
      {:catch}
        <p class="fine">The stakes have not been checked against the map, because the laptop could not be reached.</p>
      {/await}
    {/if}
  </div>
{/if}
