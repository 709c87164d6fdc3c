<script lang="ts">
  import type { Welcome } from '../../shared/base/phones.ts';
  import type { Id } from '../../shared/base/schemas.ts';
  import Campaigns from './Campaigns.svelte';
  import type { Joining } from './joining.svelte.ts';

  const { joining, welcome }: { joining: Joining; welcome: Welcome } = $props();
  const { seat } = $derived(welcome);
  const players = $derived(welcome.players.toSorted((a, b) => a.name.localeCompare(b.name)));
  let isAsking = $state(false);

  async function join(player: Id): Promise<void> {
    isAsking = true;
    await joining.join(player).finally(() => (isAsking = false));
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
    <h2>Who are you?</h2>
    <div class="names">
      {#each players as { id, name } (id)}<button disabled={isAsking} onclick={() => join(id)}>{name}</button>{/each}
    </div>
    <p class="fine">Not here? Ask the organiser to add you on the laptop, then reload this page.</p>
  {/if}
  {#if welcome.others}<Campaigns title="Also on tonight" campaigns={welcome.others} />{/if}
</main>

<style>
  main {
    max-width: 30rem;
    margin: auto;
    padding: 1.2rem 0.9rem;
  }

  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .code {
    font: 700 4rem/1 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
