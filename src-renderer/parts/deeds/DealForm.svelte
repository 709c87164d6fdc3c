<script lang="ts">
  import { forcesInPlay } from '../../../shared/model/state.ts';
  import { dealKey } from '../../../shared/play/deeds/deal.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Tick from '../../ui/Tick.svelte';
  import SectionView from '../wizard/SectionView.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'deal'>; wizard: Wizard } = $props();
  const all = $derived(forcesInPlay(wizard.world));
  const problem = $derived(wizard.problemWith(deed.key, 'forces', true));

  function tick(force: string, isDealt: boolean): void {
    const forces = all.map(({ id }) => id).filter((id) => (id === force ? isDealt : deed.forces.includes(id)));
    wizard.editDeed(deed, { forces });
  }
</script>

{#each all as { id, name } (id)}
  <section class="divided" aria-label={name}>
    <Tick label={name} checked={deed.forces.includes(id)} onchange={(isDealt) => tick(id, isDealt)} />
    <SectionView section={wizard.sections.get(dealKey(deed.key, id))} {wizard} />
  </section>
{/each}
{#if problem}<p class="problem">{problem}</p>{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    gap: 0.7rem;
    align-items: start;
  }
</style>
