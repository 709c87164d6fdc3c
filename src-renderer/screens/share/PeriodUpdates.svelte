<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { shareLink } from '../../session/share-link.ts';

  const session = getSession();
  const { periods, finished } = $derived(session.state.campaign);
  /** Counted from 1, so 0 means that none has ended. */
  const ended = $derived(finished ? periods.length : periods.length - 1);
</script>

{#if ended > 0}
  <div class="notice stack tight">
    <p>{periods[ended - 1]} has ended. Its update for the blog and the forum is ready.</p>
    <div class="row">
      <a
        class="button small"
        href={shareLink(session, { kind: 'status', at: `end:${ended}`, since: `start:${ended}` })}
      >
        Post the end of {periods[ended - 1]}
      </a>
      {#if !finished}
        <a class="button small" href={shareLink(session, { kind: 'status', at: `start:${ended + 1}` })}>
          Post the start of {periods[ended]}
        </a>
      {/if}
    </div>
  </div>
{/if}
