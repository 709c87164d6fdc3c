<script lang="ts">
  import { groups } from 'd3-array';
  import type { ShownRevision } from '../../../shared/journal/chronicle.ts';
  import { withStop } from '../../../shared/story/english.ts';

  /** `within` is the holder whose page this is, and who needs no naming. */
  const { revision, within }: { revision: ShownRevision; within?: string } = $props();

  /** Those with the same story share a line, as most survivors do. */
  const stories = $derived.by(() => {
    const told = revision.parts.filter(({ lines }) => lines.length > 0);
    return groups(told, ({ lines, held }) => JSON.stringify([lines, held])).map(([, parts]) => ({
      ...parts[0],
      names: parts.flatMap(({ who }) => (who && who.id !== within ? who.name : [])),
    }));
  });
</script>

{#if revision.note}<p class="prose note">{revision.note}</p>{/if}
{#each stories as { names, lines = [], held }, index (index)}
  <p class={{ held }}>
    {#if names.length > 0}<strong>{names.join(', ')}.</strong>{/if}
    {#each lines as { kind, text, who }, position (position)}
      <span class={kind}>
        {who && (who.id !== within || names.length > 0) ? `${who.name}: ` : ''}{`${withStop(text)} `}
      </span>
    {/each}
  </p>
{/each}

<style>
  p.note {
    font-style: italic;
  }

  .roll,
  .answer {
    color: var(--faint);
  }

  .override {
    color: var(--accent);
  }

  .held {
    text-decoration: line-through;
  }
</style>
