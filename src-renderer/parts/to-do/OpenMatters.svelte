<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { waysOf } from '../../../shared/rules/matters.ts';
  import { awaitsPage, periodEndTitle } from '../../../shared/rules/period-end.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { beginAftermath } from '../../session/begin.ts';
  import Capped from '../../ui/Capped.svelte';
  import { pressingMatters } from './attention.ts';
  import MatterLine from './MatterLine.svelte';

  /** The whole campaign's, or one force's if it has any. */
  const { evaluator, force }: { evaluator: Evaluator; force?: Force } = $props();
  const matters = $derived(pressingMatters(evaluator, force));
  /** A period's end brings a matter for nearly everyone, so its page stands for them. */
  const lines = $derived(matters.filter((open) => open.matter.holds ?? !awaitsPage(evaluator, open)));
  const session = getSession();
  const heading = $props.id();
  /** The forces with something to settle, those that fought last first. A mission is played, not settled. */
  const busy = $derived.by(() => {
    const ready = matters.filter((open) => !open.rule.mission && waysOf(evaluator, open).length > 0);
    const owners = new Set(ready.map(({ holder }) => evaluator.ownersOf(holder.id).force));
    const forces = (force ? [force] : forcesOf(evaluator.world))
      .filter(({ id }) => owners.has(id))
      .map((owner) => ({ ...owner, ending: periodEndTitle(evaluator, owner) }))
      .filter(({ lastBattle, ending }) => lastBattle ?? ending);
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
      <div class="row tight aftermaths">
        {#each busy as { id, name, ending = 'Aftermath' } (id)}
          <button class="small primary" onclick={() => beginAftermath(session, id)}>{ending} for {name}</button>
        {/each}
      </div>
    {/if}
    <Capped things={lines} first={8}>{#snippet line(open)}<MatterLine {evaluator} {open} />{/snippet}</Capped>
    {#if matters.length === 0}<p class="faint">Nothing is waiting. {hint}</p>{/if}
  </section>
{/if}

<style>
  .aftermaths {
    margin: 0.3rem 0;
  }
</style>
