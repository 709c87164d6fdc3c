<script lang="ts">
  import type { Deed } from '../../shared/play/deeds/index.ts';
  import PlaceDeed from '../places/PlaceDeed.svelte';
  import EmblemForm from '../story/EmblemForm.svelte';
  import EpitaphForm from '../story/EpitaphForm.svelte';
  import StoryForm from '../story/StoryForm.svelte';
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
{/if}
<PlaceDeed {deed} {wizard} />
<SectionView section={wizard.sections.get(deed.key)} {wizard} />
