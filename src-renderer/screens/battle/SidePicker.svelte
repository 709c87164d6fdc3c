<script lang="ts">
  import { onMount } from 'svelte';
  import { folded } from '../../../shared/base/words.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import type { Force } from '../../../shared/model/holders.ts';
  import { forcesInPlay, playerOf } from '../../../shared/model/state.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { addForce } from '../../session/begin.ts';
  import type { BattleWizard } from '../../parts/battle/battle-wizard.svelte.ts';

  const MOST_SHOWN = 24;

  const { wizard }: { wizard: BattleWizard } = $props();
  const session = getSession();
  const hint = $derived(`Find a player or ${forceWord(session.rules)}`);
  let search = $state('');
  let adding = $state(false);
  const idle = $derived(
    forcesInPlay(session.state)
      .filter((force) => !wizard.sides.some((side) => side.force === force.id))
      .map((force) => ({ force, player: playerOf(session.state, force.player).name })),
  );
  const found = $derived(
    idle.filter(({ force, player }) => folded(`${force.name} ${player}`).includes(folded(search))),
  );
  const problem = $derived(wizard.problemWith('sides', 'sides', wizard.sides.length > 1));

  function add(force?: Force): void {
    wizard.addSide(force);
    search = '';
    adding = false;
    if (!force) return focusSoon('.outsider input');
    focusSoon(wizard.sides.length < 2 ? '.picker button' : '.side button[aria-pressed]');
  }

  function focusSoon(selector: string): void {
    requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
  }

  onMount(() => {
    if (wizard.sides.length === 0) focusSoon('.picker button');
  });
</script>

{#if wizard.sides.length < 2 || adding}
  <section class="card stack tight">
    <div class="row spread">
      <h2>{['Who fought?', 'Against whom?'][wizard.sides.length] ?? 'Who else?'}</h2>
      {#if idle.length > MOST_SHOWN}<input
          type="search"
          aria-label={hint}
          placeholder={hint}
          bind:value={search}
        />{/if}
    </div>
    <div class="row picker">
      {#each found.slice(0, MOST_SHOWN) as { force, player } (force.id)}
        <button onclick={() => add(force)}>
          <span class="name">{force.name}</span> <span class="fine">{player}</span>
        </button>
      {/each}
      {#if session.state.campaign.forces.length === 0}
        <button class="primary" onclick={() => addForce(session)}>Add the first {forceWord(session.rules)}</button>
      {:else}
        <button class="quiet" onclick={() => add()}>Someone from outside the campaign</button>
      {/if}
    </div>
  </section>
{:else}
  <span><button class="small quiet" onclick={() => (adding = true)}>+ Another side or an ally</button></span>
{/if}
{#if problem}<p class="problem">{problem}</p>{/if}

<style>
  .fine {
    font-weight: 400;
  }
</style>
