<script lang="ts">
  import type { MapDrawing } from '../../../shared/reports/map-drawing.ts';
  import { mapSvg } from '../../../shared/reports/writers/map.ts';
  import Picture from '../pictures/Picture.svelte';

  /** The picture lies under the drawing and not in it, so that a change of holder does not decode it again. */
  const { drawing }: { drawing: MapDrawing } = $props();
</script>

<div class="sheet">
  {#if drawing.picture}<div class="picture"><Picture id={drawing.picture} alt="" /></div>{/if}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- `mapSvg` escapes every name -->
  {@html mapSvg(drawing)}
</div>

<style>
  .sheet {
    position: relative;
    background: white;
  }

  .picture {
    position: absolute;
    inset: 0;
  }

  .sheet > :global(svg) {
    position: relative;
    display: block;
    width: 100%;
  }
</style>
