<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { hasUnmatched } from '../../../shared/play/unmatched.ts';
  import { getSession } from '../../session/session.svelte.ts';

  const { force }: { force: Force } = $props();
  const session = getSession();
</script>

{#if force.members.length > 0 && hasUnmatched(session.state, force)}
  <p class="notice row spread">
    <span>
      Some of these names were typed in. Matched to the lists, they bring their skills, kit, prices and limits. No stat
      changes.
    </span>
    <button class="small" onclick={() => session.begin({ kind: 'match', subject: force.id })}>Match them</button>
  </p>
{/if}

<style>
  p {
    padding-block: 0.2rem;
    font-size: 0.9rem;
  }
</style>
