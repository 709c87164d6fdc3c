<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { beginAftermath } from '../../session/begin.ts';
  import Capped from '../../ui/Capped.svelte';
  import { pressingMatters } from './attention.ts';
  import MatterLine from './MatterLine.svelte';

  /** The whole campaign's, or one force's if it has any. */
  const { evaluator, force }: { evaluator: Evaluator; force?: Force } = $props();
  const matters = $derived(pressingMatters(evaluator, force));
  const session = getSession();
  const heading = $props.id();
  /** The forces with something to settle, those that fought last first. A mission is played, not settled. */
  const busy = $derived.by(() => {
    const owners = new Set(
      matters.filter(({ rule }) => !rule.mission).map(({ holder }) => evaluator.ownersOf(holder.id).force),
    );
    const forces = (force ? [force] : forcesOf(evaluator.world)).filter(
      ({ id, lastBattle }) => lastBattle && owners.has(id),
    );
    return forces.sort((a, b) => (b.lastBattle ?? '').localeCompare(a.lastBattle ?? ''));
  });
  const hint = $derived(
    evaluator.world.campaign.battles === 0 ? 'After a game, press New battle and type in the dice.' : '',
  );
</script>

{#if matters.length > 0 || !force}
  <section class="card" aria-labelledby={heading}>
    <h2 id={heading}>To do</h2>
    {#if busy.length > 0}
      <div class="row aftermaths">
        {#each busy as { id, name } (id)}
          <button class="small primary" onclick={() => beginAftermath(session, id)}>Aftermath for {name}</button>
        {/each}
      </div>
    {/if}
    <Capped things={matters} first={8}>{#snippet line(open)}<MatterLine {evaluator} {open} />{/snippet}</Capped>
    {#if matters.length === 0}<p class="faint">Nothing is waiting. {hint}</p>{/if}
  </section>
{/if}

<style>
  .aftermaths {
    gap: 4px;
    margin: 0.3rem 0;
  }
</style>
