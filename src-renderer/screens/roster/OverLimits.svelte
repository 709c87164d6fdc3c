<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { entryOf } from '../../../shared/model/listed.ts';
  import { brokenLimits } from '../../../shared/rules/lists/limits.ts';
  import { getSession } from '../../session/session.svelte.ts';

  /** The limits of its list that a force breaks as it stands, such as those that the organiser overrode. */
  const { force }: { force: Force } = $props();
  const session = getSession();
  const isBound = $derived(force.members.length > 0 && entryOf(session.rules.factions, force.listed) !== undefined);
  const limits = $derived(isBound ? brokenLimits(session.evaluator, force) : []);
</script>

{#if limits.length > 0}
  <p class="fine" role="note"><b>Outside its limits.</b> {limits.map(({ text }) => text).join(' ')}</p>
{/if}
