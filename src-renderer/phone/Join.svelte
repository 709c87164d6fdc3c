<script lang="ts">
  import type { Welcome } from '../../shared/base/phones.ts';
  import Campaigns from './Campaigns.svelte';
  import type { Joining } from './joining.svelte.ts';
  import Names from './Names.svelte';

  const { joining, welcome }: { joining: Joining; welcome: Welcome } = $props();
  const { seat, players } = $derived(welcome);
  let isAsking = $state(false);

  async function join(who: Parameters<Joining['join']>[0]): Promise<void> {
    isAsking = true;
    await joining.join(who).finally(() => (isAsking = false));
  }
</script>

<main class="stack">
  <h1>{welcome.name}</h1>
  {#if seat}
    <section class="card stack" aria-live="polite">
      <h2>Waiting for the organiser</h2>
      <p>
        The laptop is asking whether to admit {players.find(({ id }) => id === seat.player)?.name}, with this number:
      </p>
      <p class="code">{seat.code}</p>
      <button class="quiet" onclick={() => joining.leave()}>I chose the wrong name</button>
    </section>
  {:else}
    {#if joining.wasTurnedAway}
      <p class="notice" role="alert">The laptop does not admit this phone any more. Choose your name to ask again.</p>
    {/if}
    <Names
      {players}
      disabled={isAsking}
      onchoose={({ id }) => join({ player: id })}
      onnewcomer={(newcomer) => join({ newcomer })}
    />
  {/if}
  {#if welcome.others}<Campaigns title="Also on tonight" campaigns={welcome.others} />{/if}
</main>

<style>
  main {
    max-width: 30rem;
    margin: auto;
    padding: 1.2rem 0.9rem;
  }

  .code {
    font: 700 4rem/1 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
