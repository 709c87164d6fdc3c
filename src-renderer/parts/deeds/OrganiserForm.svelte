<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import { closingSections } from '../../../shared/play/places/boons.ts';
  import HolderChoice from '../places/HolderChoice.svelte';
  import PlaceSections from '../places/PlaceSections.svelte';
  import DealForm from './DealForm.svelte';
  import AwardForm from './AwardForm.svelte';
  import BonusForm from './BonusForm.svelte';
  import ChallengeForm from './ChallengeForm.svelte';
  import NightForm from './NightForm.svelte';
  import PeriodForm from './PeriodForm.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';
  import PlaceForm from './PlaceForm.svelte';

  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
</script>

{#if deed.kind === 'period'}
  <PeriodForm {deed} {wizard} />
  <PlaceSections {wizard} sections={closingSections(wizard.sections, deed.key)} />
{:else if deed.kind === 'night'}
  <NightForm {deed} {wizard} />
{:else if deed.kind === 'challenge'}
  <ChallengeForm {deed} {wizard} />
{:else if deed.kind === 'bonus'}
  <BonusForm {deed} {wizard} />
{:else if deed.kind === 'award'}
  <AwardForm {deed} {wizard} />
{:else if deed.kind === 'addPlace' || deed.kind === 'editPlace'}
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
{/if}
