<script lang="ts">
  import { isBlank, reminderLine, termKey, type Term } from '../../../shared/model/glossary.ts';
  import { isPhone } from '../../session/host.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import RewordButton from './RewordButton.svelte';

  /** Terms with their reminders. On the laptop each can be reworded, and a blank filled in. */
  const { terms }: { terms: Term[] } = $props();
  const session = getSession();
</script>

{#each terms.filter((term) => !isPhone || !isBlank(term)) as term (termKey(term))}
  <p>
    <strong>{term.name}{isBlank(term) ? '' : ':'}</strong>
    {reminderLine(session.rules, term)}
    {#if !isPhone}<RewordButton {term} />{/if}
  </p>
{/each}

<style>
  p {
    font-size: 0.92rem;
    line-height: 1.2;
  }
</style>
