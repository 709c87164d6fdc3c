<script lang="ts">
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { mattersOf, matterText, waysOf } from '../../../shared/rules/matters.ts';
  import { optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import Briefing from '../wizard/Briefing.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'settle'>; wizard: Wizard } = $props();
  const evaluator = $derived(new Evaluator(wizard.world));
  // A matter that this same step opens is not in the world that it starts from, and needs no briefing.
  const holder = $derived(wizard.world.holders.get(deed.subject));
  const open = $derived(holder && mattersOf(evaluator, holder).find(({ matter }) => matter.id === deed.matter));
  const ways = $derived(open ? waysOf(evaluator, open) : []);
  const text = $derived(open && matterText(evaluator, open, ways.find(({ id }) => id === deed.way)?.text));
</script>

{#if open}
  <Briefing world={wizard.world} {open} />
  {#if ways.length > 1}
    <Switch label="How it is settled" options={optionsOf(ways)} {...wizard.field(deed, 'way')} />
  {/if}
  {#if text}<p>{text}</p>{/if}
{/if}
