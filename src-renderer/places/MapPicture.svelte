<script lang="ts">
  import type { Id } from '../../shared/base/schemas.ts';
  import { hasMap } from '../../shared/model/places.ts';
  import { mapDrawing } from '../../shared/reports/map-drawing.ts';
  import { getSession } from '../app/session.svelte.ts';
  import MapSheet from './MapSheet.svelte';

  /** The map as it stands, only to look at. It fills its box's width, unless that would make it taller than `tallest`. */
  const { stakes, tallest = '100vh' }: { stakes?: Id[]; tallest?: string } = $props();
  const session = getSession();
  const drawing = $derived(mapDrawing(session.state, { stakes }));
</script>

{#if hasMap(session.state)}
  <div style:max-width="calc({tallest} * {drawing.width / drawing.height})"><MapSheet {drawing} /></div>
{/if}

<style>
  div {
    width: 100%;
    margin-inline: auto;
  }
</style>
