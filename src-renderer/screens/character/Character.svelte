<script lang="ts">
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import ServiceRecord from './ServiceRecord.svelte';

  const session = getSession();
  const character = $derived(session.state.holders.get(route.parts[3] ?? ''));
</script>

{#if character?.kind === 'character'}
  <ServiceRecord {character} />
{:else}
  <h1>That character is not in the campaign</h1>
  <p>The step that added them may have been undone. Redo brings them back.</p>
{/if}
