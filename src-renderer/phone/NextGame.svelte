<script lang="ts">
  import { idFrom } from '../../shared/base/hash.ts';
  import { draftFor, fixtureName, nextGameOf, nightName } from '../../shared/model/fixtures.ts';
  import type { Force } from '../../shared/model/holders.ts';
  import type { Night } from '../../shared/model/nights.ts';
  import { forceOf, forcesInPlay, playerOf } from '../../shared/model/state.ts';
  import { fixtureDraft } from '../../shared/planning/fixture-draft.ts';
  import { briefingOf } from '../../shared/planning/game-text.ts';
  import { battleTitle, sideOf } from '../../shared/play/sides.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { today } from '../ui/dates.ts';
  import Field from '../ui/Field.svelte';
  import { optionsOf } from '../ui/options.ts';
  import { me } from './mine.ts';

  /** The player's fixture and open battles, or a way to begin one. */
  const { forces }: { forces: Force[] } = $props();
  const session = getSession();
  const world = $derived(session.state);
  const game = $derived(nextGameOf(world, me(session), session.drafts.all, today()));
  const begun = $derived(game && draftFor(game, session.drafts.all));
  const others = $derived(
    session.drafts.all.flatMap((draft) => {
      const { battle } = draft.request;
      const isMine = battle?.sides.some(({ force }) => forces.some(({ id }) => id === force));
      return battle && isMine && draft !== begun ? { slot: draft.slot, title: battleTitle(world, battle) } : [];
    }),
  );
  const opponents = $derived(
    forcesInPlay(world)
      .filter(({ player }) => player !== session.player)
      .map(({ id, name, player }) => ({ value: id, label: `${name} (${playerOf(world, player).name})` })),
  );
  let chosen = $state('');
  let opponent = $state('');
  const own = $derived(forces.length === 1 ? forces[0]?.id : chosen);

  function openFixture(): void {
    if (game) session.resume(begun ?? fixtureDraft(world, game, { today: today(), now: new Date().toISOString() }));
  }

  /** Both players may press at once, so the slot follows from the forces and they open the same battle. */
  function begin(): void {
    const pair = [own ?? '', opponent].sort().map((id) => forceOf(world, id));
    const slot = idFrom('battle', today(), ...pair.flatMap(({ id, lastBattle = '' }) => [id, lastBattle]));
    const open = draftFor(
      { id: slot, night: { date: today() } as Night, forces: pair.map(({ id }) => id) },
      session.drafts.all,
    );
    if (open) session.resume(open);
    else session.beginBattle({ sides: pair.map((force, alliance) => sideOf(world, force, alliance)) }, slot);
  }
</script>

{#if game}
  <section class="card stack tight" aria-label="Next game">
    <p class="caption">Your next game · {nightName(game.night)} · table {game.table}</p>
    <h2>{fixtureName(world, game)}</h2>
    {#each briefingOf(world, game) as sentence (sentence)}<p>{sentence}</p>{/each}
    <button class="primary" onclick={openFixture}>{begun ? 'Open the battle' : 'Enter the result'}</button>
  </section>
{/if}
{#each others as { slot, title } (slot)}
  <section class="card stack tight" aria-label={title}>
    <p class="caption">Not recorded yet</p>
    <h2>{title}</h2>
    <a class="button primary" href={session.link('battle', slot)}>Open the battle</a>
  </section>
{/each}
<details class="card">
  <summary class="name">{game || others.length > 0 ? 'Enter another battle' : 'Enter a battle'}</summary>
  <div class="stack tight">
    {#if forces.length > 1}
      <Field
        label="Your force"
        options={[{ value: '', label: 'Choose' }, ...optionsOf(forces)]}
        value={chosen}
        onchange={(id) => (chosen = id)}
      />
    {/if}
    <Field
      label="Opponent"
      options={[{ value: '', label: 'Choose' }, ...opponents]}
      value={opponent}
      onchange={(id) => (opponent = id)}
    />
    <button class="primary" disabled={!own || !opponent} onclick={begin}>Begin</button>
    <p class="fine">A battle of three or more, or against someone from outside, is begun on the laptop.</p>
  </div>
</details>

<style>
  summary {
    padding: 0.5rem 0;
  }

  details .stack > :global(*) {
    flex: none;
    max-width: none;
  }
</style>
