<script lang="ts">
  import { getSession } from '../app/session.svelte.ts';
  import OpenMatters from '../overview/OpenMatters.svelte';
  import Latest from './Latest.svelte';
  import { myForces } from './mine.ts';
  import NextGame from './NextGame.svelte';
  import Unfinished from './Unfinished.svelte';

  const session = getSession();
  const forces = $derived(myForces(session));
</script>

<div class="stack">
  <h1 class="unseen">My night</h1>
  <Unfinished />
  {#if forces.length === 0}
    <p class="card">You have no force in this campaign. Ask the organiser to muster one with you on the laptop.</p>
  {:else if !session.state.campaign.finished}
    <NextGame {forces} />
  {/if}
  {#each forces as force (force.id)}<OpenMatters evaluator={session.evaluator} {force} />{/each}
  <Latest />
</div>
