<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../../shared/base/words.ts';
  import { entryOf } from '../../../shared/model/listed.ts';
  import { GROUPINGS, standingsOf, teamOf, type Grouping } from '../../../shared/model/standings.ts';
  import { columnsOf, detailOf } from '../../../shared/model/standings-table.ts';
  import { forcesWord, forceWord } from '../../../shared/model/flavour.ts';
  import { forceOf, forcesOf } from '../../../shared/model/state.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from '../story/Crest.svelte';
  import Switch from '../../ui/Switch.svelte';

  const FIRST = 16;
  const MOST_SPELLED_OUT = 6;

  const { children }: { children?: Snippet } = $props();
  const session = getSession();
  let by = $state<Grouping>('force');
  let all = $state(false);
  const hasTeams = $derived(forcesOf(session.state).some((force) => teamOf(session.state, force)));
  const options = $derived(
    GROUPINGS.filter((value) => value !== 'team' || hasTeams).map((value) => ({
      value,
      label: capitalised(value === 'force' ? forcesWord(session.rules) : `${value}s`),
    })),
  );
  const standings = $derived(standingsOf(session.state, by));
  /** The figure that the game follows over time, such as a rating. */
  const measure = $derived(by === 'force' ? entryOf(session.rules.fields, session.rules.chart) : undefined);
  const columns = $derived(columnsOf(session.state, standings));
  const isCrowded = $derived(session.player !== undefined || columns.length > MOST_SPELLED_OUT);
</script>

<section class="card stack tight">
  <div class="row spread">
    <h2>Standings</h2>
    <Switch label="Standings by" {options} bind:value={by} />
  </div>
  <table style:--figures={columns.length + (measure ? 1 : 0)}>
    <thead>
      <tr>
        <th class="figure">#</th>
        <th>{capitalised(by === 'force' ? forceWord(session.rules) : by)}</th>
        {#each columns as { label, short } (label)}<th class="figure">{isCrowded ? short : label}</th>{/each}
        {#if measure}<th class="figure">{measure.label}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each all ? standings : standings.slice(0, FIRST) as standing (standing.id)}
        <tr>
          <td class="figure faint">{standing.rank}</td>
          <th scope="row">
            {#if by === 'force'}
              <Crest holder={forceOf(session.state, standing.id)} size="1.3rem" />
            {:else if by === 'team'}
              <button
                class="small quiet"
                aria-label="Colours for {standing.name}"
                title="Colours for {standing.name}"
                onclick={() => session.begin({ kind: 'teamEmblem', team: standing.name })}
              >
                <Crest team={standing.name} size="1.3rem" />
              </button>
            {/if}
            {#if by === 'force'}<a class="name" href={session.link('force', standing.id)}>
                {standing.name}
              </a>{:else}<span class="name">{standing.name}</span>{/if}
            <span class="fine">{detailOf(standing)}</span>
          </th>
          {#each columns as { label, text, ranks } (label)}<td class={['figure', { points: ranks }]}>
              {text(standing)}
            </td>{/each}
          {#if measure}
            <td class="figure">{session.evaluator.fieldValue(forceOf(session.state, standing.id), measure)}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !all && standings.length > FIRST}<span>
      <button class="small quiet" onclick={() => (all = true)}>Show all {standings.length}</button>
    </span>{/if}
  {#if children}<p class="fine">{@render children()}</p>{/if}
</section>

<style>
  .figure {
    padding-inline: 0.3em;
  }
</style>
