<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import { byesOf, type Game } from '../../../shared/model/fixtures.ts';
  import type { Night } from '../../../shared/model/nights.ts';
  import type { World } from '../../../shared/model/state.ts';
  import GameRow from './GameRow.svelte';

  interface Props {
    world: World;
    night: Night;
    games: Game[];
    onchange: (edit: (night: Night) => Night) => void;
    /** Left out where the night is only being corrected. */
    canPlay?: boolean;
  }
  const { world, night, games, onchange, canPlay = false }: Props = $props();
  const byes = $derived(series(byesOf(world, night).map(({ name }) => name)));
</script>

<ul class="ruled">
  {#each games as game (game.table)}<GameRow {world} {game} {games} {onchange} {canPlay} />{/each}
  {#if byes}<li><span class="caption">Sitting out</span> <span class="name">{byes}</span></li>{/if}
</ul>
