<script lang="ts">
  import type { Id } from '../../shared/base/schemas.ts';
  import type { Place } from '../../shared/model/place.ts';
  import { holderName, placesOf } from '../../shared/model/places.ts';
  import { stakeWarnings } from '../../shared/model/stake-warnings.ts';
  import type { World } from '../../shared/model/state.ts';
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
  const warnings = $derived(
    places
      .filter(({ id }) => stakes.includes(id))
      .flatMap((place) => [
        ...stakeWarnings(world, place, forces),
        ...(taken.includes(place.id) ? [`${place.name} is at stake in another game too.`] : []),
      ]),
  );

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
    {#each warnings as warning, index (index)}<p role="status">
        <span class="tag alert">Warning</span>
        {warning}
      </p>{/each}
  </div>
{/if}
