<script lang="ts">
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { allMatters } from '../../../shared/rules/matters.ts';
  import Capped from '../../ui/Capped.svelte';
  import Field from '../../ui/Field.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'period'>; wizard: Wizard } = $props();
  const period = $derived(wizard.world.campaign.rules.period.toLowerCase());
  const open = $derived(allMatters(new Evaluator(wizard.world)));
</script>

<Field label="The next {period} is called" {...wizard.field(deed, 'next')} />
{#if open.length > 0}
  <section>
    <h3>Still to do</h3>
    <p class="fine">These carry over into the next {period}.</p>
    <Capped things={open} first={10}>
      {#snippet line({ holder, matter, count })}<span class="name">{holder.name}</span>
        {matter.label}{count > 1 ? ` (${count})` : ''}{/snippet}
    </Capped>
  </section>
{:else}
  <p class="faint">Nothing is left to do.</p>
{/if}
