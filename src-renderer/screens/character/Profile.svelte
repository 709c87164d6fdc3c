<script lang="ts">
  import { markName, shownStats, statText, statValue } from '../../../shared/model/condition.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import { progressOf } from '../../../shared/rules/lists/tracks.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Facts from '../../parts/roster/Facts.svelte';
  import Boxes from '../../parts/roster/Boxes.svelte';
  import { statClass, statTitle } from '../../parts/roster/stat-look.ts';

  const { character }: { character: Character } = $props();
  const session = getSession();
  const { rules, evaluator } = $derived(session);
  const stats = $derived(shownStats(rules, character));
  const changed = $derived(stats.filter(({ causes }) => causes.length > 0));
  const progress = $derived(!character.gone && progressOf(evaluator, character));
</script>

<section class="card stack tight">
  <div class="scrolls">
    <table aria-label="Profile">
      <thead>
        <tr>
          {#each stats as { stat } (stat.id)}<th class="figure" title={stat.name}>{stat.label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr>
          {#each stats as shown (shown.stat.id)}
            <td class="figure {statClass(shown)}" title={statTitle(rules, shown)}>{shown.text}</td>
          {/each}
        </tr>
      </tbody>
    </table>
  </div>
  {#if changed.length > 0}
    <ul aria-label="What changed the stats">
      {#each changed as { stat, text, causes } (stat.id)}
        <li>
          <strong>{stat.name ?? stat.label} {statText(stat, statValue(stat, character, []))} → {text}</strong>
          <span class="faint">{causes.map((mark) => markName(mark) + (mark.lasts ? ', for now' : '')).join('; ')}</span>
        </li>
      {/each}
    </ul>
  {/if}
  <Facts holder={character} />
  {#if progress}<Boxes {progress} />{/if}
</section>

<style>
  table {
    border-collapse: separate;
    border-spacing: 3px 0;
  }

  thead th,
  td {
    padding: 0.15rem 0.1rem;
    border: 0;
    background: var(--paper);
  }

  thead th {
    min-width: 1.6rem;
    padding-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
  }

  td {
    padding-top: 0;
    border-radius: 0 0 var(--radius) var(--radius);
    font: 700 clamp(1.1rem, 4vw, 1.6rem) / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  ul {
    padding: 0 0 0.4rem;
    border-bottom: 1px solid var(--rule);
    list-style: none;
  }

  strong {
    margin-right: 0.3em;
    font-weight: 600;
  }
</style>
