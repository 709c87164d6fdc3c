<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../../shared/base/words.ts';
  import { entryOf } from '../../../shared/model/listed.ts';
  import { GROUPINGS, sourcesIn, standingsOf, teamOf, type Grouping } from '../../../shared/model/standings.ts';
  import { forcesWord, forceWord } from '../../../shared/model/flavour.ts';
  import { forceOf, forcesOf } from '../../../shared/model/state.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from '../story/Crest.svelte';
  import Switch from '../../ui/Switch.svelte';

  const FIRST = 16;
  const RECORD = [
    { key: 'played', label: 'Played' },
    { key: 'win', label: 'Won' },
    { key: 'draw', label: 'Drawn' },
    { key: 'loss', label: 'Lost' },
  ] as const;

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
  const columns = $derived([...RECORD, ...sourcesIn(standings), { key: 'points', label: 'Points' } as const]);
</script>

<section class="card stack tight">
  <div class="row spread">
    <h2>Standings</h2>
    <Switch label="Standings by" {options} value={by} onchange={(value) => (by = value)} />
  </div>
  <table>
    <thead>
      <tr>
        <th class="figure">#</th>
        <th>{capitalised(by === 'force' ? forceWord(session.rules) : by)}</th>
        {#each columns as { key, label } (key)}<th class="figure">{label}</th>{/each}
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
            <span class="fine">{standing.detail}{standing.withdrawn ? ' (withdrawn)' : ''}</span>
          </th>
          {#each columns as { key } (key)}<td class="figure {key}">{standing[key]}</td>{/each}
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
  .points {
    font-weight: 700;
  }

  .figure {
    padding-inline: 0.3em;
  }
</style>
