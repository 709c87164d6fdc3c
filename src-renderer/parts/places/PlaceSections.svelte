<script lang="ts">
  import type { Section } from '../../../shared/rules/run-context.ts';
  import SectionView from '../wizard/SectionView.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { wizard, sections }: { wizard: Wizard; sections: Section[] } = $props();
</script>

{#each sections as section (section.key)}
  <div class="divided">
    {#if section.part.who}<span class="name">{section.part.who.name}</span>{/if}
    <SectionView {section} {wizard} />
  </div>
{/each}
