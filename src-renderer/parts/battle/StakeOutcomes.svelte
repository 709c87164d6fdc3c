<script lang="ts">
  import { yieldsAmong } from '../../../shared/play/places/boons.ts';
  import { stakeKey } from '../../../shared/play/places/stakes.ts';
  import type { BattleWizard } from './battle-wizard.svelte.ts';
  import PlaceSections from '../places/PlaceSections.svelte';

  /** Who takes a battle's stakes, and what the sides' places pay them. */
  const { wizard }: { wizard: BattleWizard } = $props();
  const sections = $derived([
    ...(wizard.battle.stakes ?? []).flatMap((place) => wizard.sections.get(stakeKey(place)) ?? []),
    ...wizard.sides.flatMap(({ force }) => (force ? yieldsAmong(wizard.sections, force) : [])),
  ]);
</script>

{#if sections.length > 0}
  <section class="card stack tight" aria-label="Places">
    <h2>Places</h2>
    <PlaceSections {wizard} {sections} />
  </section>
{/if}
