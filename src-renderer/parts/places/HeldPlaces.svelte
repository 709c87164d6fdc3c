<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { placesHeldBy } from '../../../shared/model/place-holders.ts';
  import { getSession } from '../../session/session.svelte.ts';

  const { force }: { force: Force } = $props();
  const session = getSession();
  const places = $derived(placesHeldBy(session.state, force));
</script>

{#if places.length > 0}
  <p>
    <b>Holds</b>
    {#each places as { id, name }, index (id)}{index > 0 ? ', ' : ''}<a href="{session.link('places')}?place={id}">
        {name}
      </a>{/each}
  </p>
{/if}
