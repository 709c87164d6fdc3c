<script lang="ts">
  import { isLimitSection, isShortfallSection } from '../../../shared/play/limits.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import SectionView from './SectionView.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  /** The limits that a draft breaks. A force that is still too small is only reminded, until Record is tried. */
  const { wizard }: { wizard: Wizard } = $props();
  const limits = $derived([...wizard.sections.values()].filter(({ key }) => isLimitSection(key)));

  /** Under a long form, they may be out of sight when they stop the record. */
  function reveal(list: HTMLElement): void {
    if (wizard.tried) list.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if limits.length > 0}
  <div class="stack tight" role="group" aria-label="Broken limits" {@attach reveal}>
    {#each limits as section (section.key)}
      {#if isShortfallSection(section.key) && section.waiting && !wizard.tried}
        <p class="fine">{section.shown.find(isPrompt)?.label}</p>
      {:else}
        <SectionView {section} shown={section.shown.filter(({ kind }) => kind === 'tick')} {wizard} />
      {/if}
    {/each}
  </div>
{/if}

<style>
  div {
    flex: 0 1 auto;
    overflow-y: auto;
    font-size: 0.9rem;
    line-height: 1.2;
  }
</style>
