<script lang="ts">
  import { yieldKey } from '../../shared/play/places/boons.ts';
  import SectionView from '../wizard/SectionView.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** What places pay after a battle, to each of its forces, or at the close of a period, under that deed's key. */
  const { wizard, owners }: { wizard: Wizard; owners: string[] } = $props();
  const sections = $derived(
    [...wizard.sections.values()].filter(({ key }) => owners.some((owner) => key.startsWith(yieldKey(owner, '')))),
  );
</script>

{#each sections as section (section.key)}
  <div class="yield">
    {#if section.part.who}<span class="name">{section.part.who.name}</span>{/if}
    <SectionView {section} {wizard} />
  </div>
{/each}

<style>
  .yield {
    padding-top: 0.3rem;
    border-top: 1px solid var(--rule);
  }
</style>
