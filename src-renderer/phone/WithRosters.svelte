<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RosterMissing } from '../../shared/model/outline.ts';
  import Failure from '../parts/frame/Failure.svelte';
  import { fetchMissing } from '../session/rosters.ts';
  import { getSession } from '../session/session.svelte.ts';
  import Awaited from './Awaited.svelte';

  /** Shows its content only whole. If that reads a roster which the phone lacks, it is fetched, and the content begins again. */
  const { onclose, children }: { onclose?: () => void; children: Snippet } = $props();
  const session = getSession();
  let stops = 0;

  function onerror(error: unknown, reset: () => void): void {
    if (error instanceof RosterMissing) void fetchMissing(session, error, stops++).then(reset);
  }
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed(error, reset)}
    {#if error instanceof RosterMissing}<Awaited lack={error.message} {onclose} />{:else}<Failure
        {error}
        retry={reset}
      />{/if}
  {/snippet}
</svelte:boundary>
