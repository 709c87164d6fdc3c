<script lang="ts">
  import { chartSvg } from '../../../shared/reports/writers/chart.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import { lagging } from '../../ui/pacing.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  /** The drawing is enlarged to the screen's size of type. */
  const SCALE = 1.15;

  const session = getSession();
  const charts = upToDate(() => call('trends', { campaign: session.id }));
  let chosen = $state<string>();
  let measured = $state(0);
  // Redrawn in the frame that resized it, the chart would change height, which a browser reports as an error.
  const resized = lagging(() => measured);
  const width = $derived(resized.value || measured);
  const chart = $derived(charts.value?.find(({ title }) => title === chosen) ?? charts.value?.[0]);
  const options = $derived(charts.value?.map(({ title }) => ({ value: title, label: title })) ?? []);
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
    <div class="chart" bind:clientWidth={measured}>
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
