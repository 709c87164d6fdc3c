<script lang="ts">
  import type { ChronicleEntry, ShownRevision } from '../../shared/journal/chronicle.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { shareLink } from '../share/address.ts';
  import { dayText, timeText } from '../ui/dates.ts';
  import { reopen } from './reopen.ts';
  import StrikeDialog from './StrikeDialog.svelte';
  import Transcript from './Transcript.svelte';

  const { entry, within }: { entry: ChronicleEntry; within?: string } = $props();
  const session = getSession();
  const { slot, title } = $derived(entry);
  let striking: StrikeDialog;
  let showEarlier = $state(false);
</script>

{#snippet origin({ provenance, at, reason }: ShownRevision)}{provenance}
  {timeText(at)}{reason ? `: ${reason}` : ''}{/snippet}

<article class={['card', { battle: entry.isBattle }]} aria-label={title}>
  <div class="row spread">
    <div class="heading">
      <h3 class={{ empty: entry.empty }}>{title}</h3>
      <span class="fine">{[dayText(entry.date), entry.scenario].filter(Boolean).join(' · ')}</span>
    </div>
    <span class="tools">
      {#if entry.isBattle && !entry.isDouble}
        <a class="button small quiet" href={shareLink(session, { kind: 'battle', battle: slot })}>Report</a>
      {/if}
      <button class="small quiet" onclick={() => reopen(session, slot)}>{entry.empty ? 'Reopen' : 'Correct'}</button>
      {#if !entry.empty}
        <button class="small quiet" onclick={() => striking.open(entry)}>Strike out</button>
      {/if}
    </span>
  </div>
  {#if entry.isDouble}
    <p class="faint">Another laptop recorded this too, and it counts once.</p>
  {:else}
    <Transcript revision={entry} {within} />
  {/if}
  {#if entry.earlier.length > 0}
    <details class="fine" bind:open={showEarlier}>
      <summary>{@render origin(entry)}</summary>
      {#each showEarlier ? entry.earlier : [] as revision (revision.id)}
        <div class="earlier">
          <p class="caption">{@render origin(revision)}</p>
          <Transcript {revision} {within} />
        </div>
      {/each}
    </details>
  {/if}
</article>
<StrikeDialog bind:this={striking} />

<style>
  article {
    padding: 0.4rem 0.5rem 0.5rem 0.9rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 4rem;
  }

  .battle {
    border-left: 3px solid var(--accent-fill);
  }

  .heading {
    flex: 1 1 12rem;
  }

  h3 {
    display: inline;
    margin-right: 0.3em;
  }

  .heading .fine {
    display: inline-block;
  }

  .empty {
    color: var(--faint);
    text-decoration: line-through;
  }

  .tools {
    display: flex;
    align-self: start;
  }

  .earlier {
    margin: 0.3rem 0;
    padding-left: 0.7rem;
    border-left: 2px solid var(--rule);
  }
</style>
