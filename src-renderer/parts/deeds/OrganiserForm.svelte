<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import PlaceDeed from './PlaceDeed.svelte';
  import AwardForm from './AwardForm.svelte';
  import BonusForm from './BonusForm.svelte';
  import ChallengeForm from './ChallengeForm.svelte';
  import NightForm from './NightForm.svelte';
  import PeriodForm from './PeriodForm.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
</script>

{#if deed.kind === 'period'}
  <PeriodForm {deed} {wizard} />
{:else if deed.kind === 'night'}
  <NightForm {deed} {wizard} />
{:else if deed.kind === 'challenge'}
  <ChallengeForm {deed} {wizard} />
{:else if deed.kind === 'bonus'}
  <BonusForm {deed} {wizard} />
{:else if deed.kind === 'award'}
  <AwardForm {deed} {wizard} />
{:else}
  <PlaceDeed {deed} {wizard} />
{/if}
