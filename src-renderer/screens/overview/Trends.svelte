<script lang="ts">
  import type { Chart } from '../../../shared/reports/model.ts';
  import { chartSvg } from '../../../shared/reports/writers/chart.ts';
  import { afterPaint } from '../../ui/pacing.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  /** The drawing is enlarged to the screen's size of type. */
  const SCALE = 1.15;

  const { charts }: { charts: Chart[] } = $props();
  let chosen = $state<string>();
  let width = $state(0);
  const chart = $derived(charts.find(({ title }) => title === chosen) ?? charts[0]);
  const options = $derived(charts.map(({ title }) => ({ value: title, label: title })));

  /** Redrawn in the frame that resized it, the chart would change height, which a browser reports as an error. */
  function resize(measured: number): void {
    if (width === 0) width = measured;
    else void afterPaint().then(() => (width = measured));
  }
</script>

{#if chart}
  <section class="card stack tight" aria-labelledby="trends">
    <div class="row spread">
      <h2 id="trends">The campaign so far</h2>
      {#if options.length > 1}<Switch
          label="Chart"
          {options}
          value={chart.title}
          onchange={(title) => (chosen = title)}
        />{/if}
    </div>
    <div class="chart" bind:clientWidth={null, resize}>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- The writer escapes every name. -->
      {#if width > 0}{@html chartSvg(chart, Math.round(width / SCALE), 180)}{/if}
    </div>
  </section>
{/if}

<style>
  .chart :global(svg) {
    display: block;
  }

  .chart :global(svg:has(.line:hover) .line:not(:hover)) {
    opacity: 0.2;
  }
</style>
