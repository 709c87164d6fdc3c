<script lang="ts">
  import type { Snippet } from 'svelte';
  import { forceWord } from '../../shared/model/flavour.ts';
  import { withArticle } from '../../shared/story/english.ts';
  import { addForce } from '../session/begin.ts';
  import { getSession } from '../session/session.svelte.ts';
  import OpenMatters from '../parts/to-do/OpenMatters.svelte';
  import AnotherBattle from './AnotherBattle.svelte';
  import Latest from './Latest.svelte';
  import { me, myForces } from './mine.ts';
  import NextGame from './NextGame.svelte';
  import Unfinished from './Unfinished.svelte';

  const { onleave, children }: { onleave: () => void; children: Snippet } = $props();
  const session = getSession();
  const forces = $derived(myForces(session));
</script>

<div class="stack">
  <h1 class="unseen">My night</h1>
  <Unfinished />
  {#if forces.length === 0}
    <section class="card stack tight">
      <p>You have no {forceWord(session.rules)} in this campaign yet. Muster one here, for the organiser to accept.</p>
      <button class="primary" onclick={() => addForce(session)}>Muster {withArticle(forceWord(session.rules))}</button>
    </section>
  {/if}
  <NextGame />
  {#each forces as force (force.id)}
    <OpenMatters evaluator={session.evaluator} {force} />
  {/each}
  <Latest />
  {#if forces.length > 0 && !session.state.campaign.finished}<AnotherBattle {forces} />{/if}
  {@render children()}
  {#if forces.length > 0}
    <button class="small quiet" onclick={() => addForce(session)}>Muster another {forceWord(session.rules)}</button>
  {/if}
  <button class="small quiet" onclick={onleave}>
    Not {session.state.holders.get(me(session))?.name}? Choose another name
  </button>
</div>
