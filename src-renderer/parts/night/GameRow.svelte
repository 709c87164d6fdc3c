<script lang="ts">
  import { fixtureName, forcesAt, type Game } from '../../../shared/model/fixtures.ts';
  import type { Night } from '../../../shared/model/nights.ts';
  import { playerOf, type World } from '../../../shared/model/state.ts';
  import { resultText, termsOf, warningsOf } from '../../../shared/planning/game-text.ts';
  import Crest from '../story/Crest.svelte';
  import GameDialog from './GameDialog.svelte';
  import PlayButton from './PlayButton.svelte';

  interface Props {
    world: World;
    game: Game;
    games: Game[];
    onchange: (edit: (night: Night) => Night) => void;
    canPlay: boolean;
  }
  const { world, game, games, onchange, canPlay }: Props = $props();
  const name = $derived(fixtureName(world, game));
  const briefing = $derived(termsOf(world, game).join(' '));
  let editing = $state(false);
</script>

<li>
  <span class="table"><span class="unseen">Table</span> {game.table}</span>
  <div>
    <p>
      {#each forcesAt(world, game) as force, seat (force.id)}
        {seat > 0 ? ' v ' : ''}<Crest holder={force} size="1.3rem" />
        <span class="name">{force.name}</span>
        <span class="fine">{playerOf(world, force.player).name}</span>
      {/each}
      {#if game.kept && game.state === 'waiting'}<span class="tag">Kept</span>{/if}
    </p>
    {#if briefing}<p>{briefing}</p>{/if}
    {#each warningsOf(world, game) as warning (warning)}<p class="problem">{warning}</p>{/each}
    <p class="fine">{game.why}</p>
  </div>
  <div class="row">
    {#if game.meeting}
      <span class="tag">{resultText(world, game.meeting)}</span>
    {:else if game.state === 'waiting'}
      <button type="button" class="quiet" aria-label="Change {name}" onclick={() => (editing = true)}>Change</button>
    {/if}
    {#if canPlay && !game.meeting}<PlayButton {game} />{/if}
  </div>
  {#if editing}<GameDialog {world} {game} {games} {onchange} onclose={() => (editing = false)} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 1.8rem minmax(0, 1fr) fit-content(14rem);
    gap: 0.6rem;
    align-items: center;
  }

  .table {
    position: relative;
    color: var(--faint);
    font: 700 1.5rem var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
