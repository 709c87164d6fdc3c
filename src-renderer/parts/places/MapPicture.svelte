<script lang="ts">
  import { hasMap } from '../../../shared/model/places.ts';
  import { mapDrawing, type MapOptions } from '../../../shared/reports/map-drawing.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import MapSheet from './MapSheet.svelte';

  /** The map as it stands, only to look at. It fills its box's width, unless that would make it taller than `tallest`. */
  const { tallest = '100vh', ...options }: MapOptions & { tallest?: string } = $props();
  const session = getSession();
  const drawing = $derived(mapDrawing(session.state, options));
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
