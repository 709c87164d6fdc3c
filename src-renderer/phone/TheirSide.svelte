<script lang="ts">
  import { sectionKey } from '../../shared/play/battle.ts';
  import type { Side } from '../../shared/play/request.ts';
  import { sideName } from '../../shared/play/sides.ts';
  import type { BattleWizard } from '../parts/battle/battle-wizard.svelte.ts';
  import { isAtHome } from '../session/host.ts';
  import SectionView from '../parts/wizard/SectionView.svelte';

  /** An opponent's casualties and dice, as they are typed. */
  const { wizard, side }: { wizard: BattleWizard; side: Side } = $props();
  const name = $derived(sideName(wizard.world, side));
  const casualties = $derived(side.fielded.flatMap((id) => wizard.sections.get(sectionKey('casualty', id)) ?? []));
</script>

<section class="card stack tight" aria-label={name}>
  <h2>{name}</h2>
  {#each casualties as section (section.key)}
    <fieldset disabled>
      <legend class="name">{section.part.who?.name}</legend>
      <SectionView {section} {wizard} />
    </fieldset>
  {:else}
    <p class="faint">
      {isAtHome ? 'They report their own casualties, on a slip of their own.' : 'No casualties so far.'}
    </p>
  {/each}
</section>

<style>
  /* Of their choices, only what they chose. */
  fieldset :global(:is(.tools, [aria-pressed='false'], .tick:has([type='checkbox']:not(:checked)))) {
    display: none;
  }
</style>
