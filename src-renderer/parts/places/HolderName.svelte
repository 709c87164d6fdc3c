<script lang="ts">
  import type { PlaceHolder } from '../../../shared/model/place.ts';
  import { liveryOf } from '../../../shared/reports/map-drawing.ts';
  import { swatchSvg } from '../../../shared/reports/writers/map.ts';
  import { getSession } from '../../session/session.svelte.ts';

  /** A holder's name, after the colour and pattern that the map gives its places. */
  const { holder }: { holder: PlaceHolder | undefined } = $props();
  const session = getSession();
  const livery = $derived(holder && liveryOf(session.state, holder));
</script>

{#if livery}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- a swatch has none of the user's text in it -->
  <span>{@html swatchSvg(livery)}{livery.name}</span>
{:else}
  <span class="faint">Unclaimed</span>
{/if}

<style>
  span :global(svg) {
    width: 1.1em;
    margin-right: 0.35em;
    border-radius: 3px;
    vertical-align: -0.2em;
  }
</style>
