<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import { byesOf, forcesAt, type Game } from '../../../shared/model/fixtures.ts';
  import type { Night } from '../../../shared/model/nights.ts';
  import { playerOf, type World } from '../../../shared/model/state.ts';
  import { resultText, stakesText, warningsOf } from '../../../shared/planning/game-text.ts';
  import { dotted } from '../../../shared/reports/model.ts';
  import Crest from '../../parts/story/Crest.svelte';

  const { world, night, games }: { world: World; night: Night; games: Game[] } = $props();
  const byes = $derived(series(byesOf(world, night).map(({ name }) => name)));
</script>

<table>
  <thead><tr><th class="figure">Table</th><th>Game</th><th>Result</th></tr></thead>
  <tbody>
    {#each games as game (game.id)}
      {const forces = $derived(forcesAt(world, game))}
      {const players = $derived(forces.map(({ player }) => playerOf(world, player).name).join(' v '))}
      {const stakes = $derived(stakesText(world, game.stakes))}
      <tr>
        <th scope="row" class="figure name">{game.table}</th>
        <td>
          {#each forces as force, seat (force.id)}
            {seat > 0 ? ' v ' : ''}<span class="side">
              <Crest holder={force} size="1em" /> <span class="name">{force.name}</span>
            </span>
          {/each}
          <div class="fine">{dotted(players, game.missionName, game.scenario, stakes && `for ${stakes}`)}</div>
          {#each warningsOf(world, game) as warning (warning)}<div class="fine"><b>{warning}</b></div>{/each}
        </td>
        <td class={['result', { faint: !game.meeting }]}>
          {game.meeting ? resultText(world, game.meeting) : game.state === 'begun' ? 'Under way' : 'To play'}
        </td>
      </tr>
    {/each}
    {#if byes}<tr><td></td><td colspan="2"><span class="fine">Sitting out</span> {byes}</td></tr>{/if}
  </tbody>
</table>

<style>
  .side {
    display: inline-block;
  }

  .result {
    min-width: 6em;
    font-size: 0.8em;
  }

  .result:not(.faint) {
    color: var(--accent);
    font-weight: 600;
  }
</style>
