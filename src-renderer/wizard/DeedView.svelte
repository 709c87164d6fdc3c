<script lang="ts">
  import type { Deed } from '../../shared/play/deeds/index.ts';
  import PlaceDeed from '../places/PlaceDeed.svelte';
  import AwardForm from '../scores/AwardForm.svelte';
  import BonusForm from '../scores/BonusForm.svelte';
  import EmblemForm from '../story/EmblemForm.svelte';
  import EpitaphForm from '../story/EpitaphForm.svelte';
  import StoryForm from '../story/StoryForm.svelte';
  import ChallengeForm from '../tonight/ChallengeForm.svelte';
  import NightForm from '../tonight/NightForm.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import ForceForm from './ForceForm.svelte';
  import PeriodForm from './PeriodForm.svelte';
  import SectionView from './SectionView.svelte';
  import SettleForm from './SettleForm.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
</script>

{#if deed.kind === 'recruit' || deed.kind === 'edit'}
  <CharacterForm {deed} {wizard} />
{:else if deed.kind === 'force' || deed.kind === 'player'}
  <ForceForm {deed} {wizard} />
{:else if deed.kind === 'settle'}
  <SettleForm {deed} {wizard} />
{:else if deed.kind === 'period'}
  <PeriodForm {deed} {wizard} />
{:else if deed.kind === 'emblem' || deed.kind === 'teamEmblem'}
  <EmblemForm {deed} {wizard} />
{:else if deed.kind === 'story' || deed.kind === 'dispatch'}
  <StoryForm {deed} {wizard} />
{:else if deed.kind === 'epitaph'}
  <EpitaphForm {deed} {wizard} />
{:else if deed.kind === 'night'}
  <NightForm {deed} {wizard} />
{:else if deed.kind === 'challenge'}
  <ChallengeForm {deed} {wizard} />
{:else if deed.kind === 'bonus'}
  <BonusForm {deed} {wizard} />
{:else if deed.kind === 'award'}
  <AwardForm {deed} {wizard} />
{/if}
<PlaceDeed {deed} {wizard} />
<SectionView section={wizard.sections.get(deed.key)} {wizard} />
