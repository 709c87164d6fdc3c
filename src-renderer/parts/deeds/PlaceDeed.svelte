<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import { yieldsAmong } from '../../../shared/play/places/boons.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';
  import HolderChoice from '../places/HolderChoice.svelte';
  import DealForm from './DealForm.svelte';
  import PlaceForm from './PlaceForm.svelte';
  import PlaceSections from '../places/PlaceSections.svelte';

  /** Whatever a deed has to ask about places. For most kinds that is nothing. */
  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
</script>

{#if deed.kind === 'addPlace' || deed.kind === 'editPlace'}
  <PlaceForm {deed} {wizard} />
{:else if deed.kind === 'givePlace'}
  <HolderChoice
    label="Who holds it now?"
    world={wizard.world}
    holder={deed.to}
    problem={wizard.problemWith(deed.key, 'to', deed.to !== undefined)}
    onchange={(to) => wizard.editDeed(deed, { to })}
  />
{:else if deed.kind === 'deal'}
  <DealForm {deed} {wizard} />
{:else if deed.kind === 'period'}
  <PlaceSections {wizard} sections={yieldsAmong(wizard.sections, deed.key)} />
{/if}
