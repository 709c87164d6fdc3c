<script lang="ts">
  import type { Force } from '../../shared/model/holders.ts';
  import type { Evaluator } from '../../shared/rules/evaluator.ts';
  import Capped from '../ui/Capped.svelte';
  import { pressingMatters } from './attention.ts';
  import MatterLine from './MatterLine.svelte';

  /** The whole campaign's, or one force's if it has any. */
  const { evaluator, force }: { evaluator: Evaluator; force?: Force } = $props();
  const matters = $derived(pressingMatters(evaluator, force));
  const hint = $derived(
    evaluator.world.campaign.battles === 0 ? 'After a game, press New battle and type in the dice.' : '',
  );
</script>

{#if matters.length > 0 || !force}
  <section class="card" aria-labelledby="open-matters">
    <h2 id="open-matters">Open matters</h2>
    <Capped things={matters} first={8}>{#snippet line(open)}<MatterLine {evaluator} {open} />{/snippet}</Capped>
    {#if matters.length === 0}<p class="faint">Nothing is waiting. {hint}</p>{/if}
  </section>
{/if}
