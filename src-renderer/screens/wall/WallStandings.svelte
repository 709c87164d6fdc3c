<script lang="ts">
  import { standingsOf } from '../../../shared/model/standings.ts';
  import { columnsOf, detailOf } from '../../../shared/model/standings-table.ts';
  import { forceOf, type World } from '../../../shared/model/state.ts';
  import Crest from '../../parts/story/Crest.svelte';

  /** More rows could not be read from across a room. */
  const MOST_FORCES = 16;

  const { world }: { world: World } = $props();
  const teams = $derived(standingsOf(world, 'team'));
  const forces = $derived(standingsOf(world));
  const columns = $derived(columnsOf(world, forces));
</script>

{#if teams.length > 0}
  <p>
    {#each teams as { id, name, points } (id)}<span>
        <Crest team={name} size="1em" /> <span class="name">{name}</span> <b>{points}</b>
      </span>{/each}
  </p>
{/if}
<table>
  <thead>
    <tr>
      <th class="figure">#</th>
      <th>Standings{forces.length > MOST_FORCES ? `: the first ${MOST_FORCES} of ${forces.length}` : ''}</th>
      {#each columns as { short } (short)}<th class="figure">{short}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each forces.slice(0, MOST_FORCES) as standing (standing.id)}
      <tr>
        <td class="figure faint">{standing.rank}</td>
        <th scope="row">
          <Crest holder={forceOf(world, standing.id)} size="1em" /> <span class="name">{standing.name}</span>
          <span class="fine">{detailOf(standing)}</span>
        </th>
        {#each columns as { short, text, ranks } (short)}<td class={['figure', { points: ranks }]}>
            {text(standing)}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5em;
    justify-content: center;
    margin-bottom: 0.4em;
    font-size: 1.2em;
  }

  b {
    color: var(--accent);
  }
</style>
