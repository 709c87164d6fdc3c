<script lang="ts">
  import type { News } from '../../../shared/story/news.ts';
  import { runTogether } from '../../../shared/story/sentences.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from './Crest.svelte';

  /** `headed` names each force over its news. */
  const { news, headed = false }: { news: News; headed?: boolean } = $props();
  const session = getSession();
  /** What every battle brings. It runs on in one quiet paragraph, under what matters. */
  const ROUTINE = ['recovery', 'other'];
</script>

<div class={['news', { headed }]}>
  {#each news.byForce as { force: id, sentences } (id)}
    {const force = $derived(session.state.holders.get(id ?? ''))}
    {const quiet = $derived(
      sentences.filter(({ topic, subject }) => (force ? headed && ROUTINE.includes(topic) : !subject)),
    )}
    <div class={{ general: !force }}>
      {#if headed && force?.kind === 'force'}
        <p class="force row nowrap">
          <Crest holder={force} size="1.35rem" /><a class="name" href={session.linkTo(force)}>{force.name}</a>
        </p>
      {/if}
      {#each sentences.filter((one) => !quiet.includes(one)) as { topic, subject, rest }, index (index)}
        <p class={topic}><strong>{subject}</strong>{rest}</p>
      {/each}
      {#if quiet.length > 0}<p class={{ fine: force }}>{runTogether(quiet)}</p>{/if}
    </div>
  {/each}
</div>

<style>
  .headed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.5rem 1.6rem;
    margin-top: 0.5rem;
  }

  .general {
    grid-column: 1 / -1;
  }

  .force {
    margin-bottom: 0.25rem;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--rule);
  }

  strong {
    font-weight: 600;
  }

  .death {
    color: var(--accent);
  }

  p + .fine {
    margin-top: 0.2rem;
  }
</style>
