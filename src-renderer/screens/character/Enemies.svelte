<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import { crestOf, outsiderCrest } from '../../../shared/model/crest.ts';
  import { enemiesIn, type Enemy } from '../../../shared/reports/enemies.ts';
  import type { Milestone } from '../../../shared/reports/timeline.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from '../../parts/story/Crest.svelte';

  const MOST_SHOWN = 5;

  const { career }: { career: Milestone[] } = $props();
  const session = getSession();
  const enemies = $derived(enemiesIn(career).slice(0, MOST_SHOWN));

  function feud({ battles, won, falls, kills }: Enemy): string {
    const fell = falls > 0 && `fell ${['once', 'twice'][falls - 1] ?? `${falls} times`}`;
    return [`Won ${won} of ${battles}`, kills > 0 && counted(kills, 'kill'), fell].filter(Boolean).join(' · ');
  }
</script>

{#if enemies.length > 0}
  <section class="card">
    <h2>Enemies</h2>
    <ul class="ruled">
      {#each enemies as enemy, index (index)}
        {const force = $derived(session.state.holders.get(enemy.force ?? ''))}
        <li class="row">
          {#if force?.kind === 'force'}
            <Crest crest={crestOf(session.state, force)} /><a class="name" href={session.linkTo(force)}>{force.name}</a>
          {:else}
            <Crest crest={outsiderCrest(session.state, enemy.name)} /><span class="name">{enemy.name}</span>
          {/if}
          <span class="fine at-end">{feud(enemy)}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}
