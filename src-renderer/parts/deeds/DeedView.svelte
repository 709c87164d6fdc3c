<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import { isPhone } from '../../session/host.ts';
  import EmblemForm from './EmblemForm.svelte';
  import EpitaphForm from './EpitaphForm.svelte';
  import ForceForm from './ForceForm.svelte';
  import StoryForm from './StoryForm.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import { organiserForm } from './organiser-form.ts';
  import SectionView from '../wizard/SectionView.svelte';
  import SettleForm from './SettleForm.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
</script>

{#if deed.kind === 'recruit' || deed.kind === 'edit'}
  <CharacterForm {deed} {wizard} />
{:else if deed.kind === 'force' || deed.kind === 'player'}
  <ForceForm {deed} {wizard} />
{:else if deed.kind === 'settle'}
  <SettleForm {deed} {wizard} />
{:else if deed.kind === 'emblem' || deed.kind === 'teamEmblem'}
  <EmblemForm {deed} {wizard} />
{:else if deed.kind === 'story' || deed.kind === 'dispatch'}
  <StoryForm {deed} {wizard} />
{:else if deed.kind === 'epitaph'}
  <EpitaphForm {deed} {wizard} />
{:else if !isPhone && organiserForm.component}
  <organiserForm.component {deed} {wizard} />
{/if}
<SectionView section={wizard.sections.get(deed.key)} {wizard} />
