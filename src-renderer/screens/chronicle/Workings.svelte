<script lang="ts">
  import type { ChronicleEntry, ShownRevision } from '../../../shared/journal/chronicle.ts';
  import { timeText } from '../../ui/dates.ts';
  import Transcript from './Transcript.svelte';

  /** What is folded away under an entry: its dice and answers, and its earlier revisions. */
  const { entry, within }: { entry: ChronicleEntry; within?: string } = $props();
  const lines = $derived(entry.isDouble || entry.stories.length > 0 ? [] : entry.parts.flatMap(({ lines }) => lines));
  const wasAsked = $derived(lines.some(({ kind }) => kind === 'roll' || kind === 'answer'));
  const saysMore = $derived(lines.length > entry.news.byForce.flatMap(({ sentences }) => sentences).length);
  let showWorking = $state(false);
  let showEarlier = $state(false);
</script>

{#snippet origin({ provenance, at, reason }: ShownRevision)}{provenance}
  {timeText(at)}{reason ? `: ${reason}` : ''}{/snippet}

{#if wasAsked || saysMore}
  <details class="fine" bind:open={showWorking}>
    <summary>{wasAsked ? 'Dice and answers' : 'In full'}</summary>
    {#if showWorking}<div><Transcript revision={{ ...entry, note: '' }} {within} /></div>{/if}
  </details>
{/if}
{#if entry.earlier.length > 0}
  <details class="fine" bind:open={showEarlier}>
    <summary>{@render origin(entry)}</summary>
    {#each showEarlier ? entry.earlier : [] as revision (revision.id)}
      <div>
        <p class="caption">{@render origin(revision)}</p>
        <Transcript {revision} {within} />
      </div>
    {/each}
  </details>
{/if}

<style>
  details {
    margin-top: 0.15rem;
  }

  summary {
    width: fit-content;
    min-height: 24px;
    line-height: 24px;
  }

  div {
    margin: 0.3rem 0;
    padding-left: 0.7rem;
    border-left: 2px solid var(--rule);
    color: var(--ink);
  }
</style>
