<script lang="ts">
  import type { Snippet } from 'svelte';
  import { forceWord } from '../../shared/model/flavour.ts';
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
    <p class="card">
      You have no {forceWord(session.rules)} in this campaign. Ask the organiser to muster one with you on the laptop.
    </p>
  {/if}
  <NextGame />
  {#each forces as force (force.id)}
    <OpenMatters evaluator={session.evaluator} {force} />
  {/each}
  <Latest />
  {#if forces.length > 0 && !session.state.campaign.finished}<AnotherBattle {forces} />{/if}
  {@render children()}
  <button class="small quiet" onclick={onleave}>
    Not {session.state.holders.get(me(session))?.name}? Choose another name
  </button>
</div>
