<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import type { Place } from '../../../shared/model/place.ts';
  import { stakeWarnings } from '../../../shared/model/stake-warnings.ts';
  import type { World } from '../../../shared/model/state.ts';

  const { world, forces, staked, taken }: { world: World; forces: Id[]; staked: Place[]; taken: Id[] } = $props();
  const warnings = $derived(
    staked.flatMap((place) => [
      ...stakeWarnings(world, place, forces),
      ...(taken.includes(place.id) ? [`${place.name} is at stake in another game too.`] : []),
    ]),
  );
</script>

{#each warnings as warning, index (index)}
  <p role="status"><span class="tag alert">Warning</span> {warning}</p>
{/each}
