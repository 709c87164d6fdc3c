<script lang="ts">
  import { armyKey } from '../../../shared/play/army.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import SectionView from '../wizard/SectionView.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  /** What a force's line-up adds up to, and any limit that it passes. */
  const { wizard, force }: { wizard: BattleWizard; force: string } = $props();
  const section = $derived(wizard.sections.get(armyKey(force)));
</script>

{#if section}
  <p class="row" role="status" aria-label="Army totals">
    {#each section.shown as line, index (index)}{#if !isPrompt(line)}<strong>{line.text}</strong>{/if}{/each}
  </p>
  <SectionView {section} {wizard} shown={section.shown.filter(isPrompt)} />
{/if}

<style>
  /* They stay in sight while a long line-up is ticked. */
  p {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: 0.2rem;
    background: var(--sheet);
    gap: 0 1.2rem;
  }

  /* The laptop’s page has a margin above it, in which rows would show. */
  @media (min-width: 801px) {
    p {
      top: -0.8rem;
    }
  }
</style>
