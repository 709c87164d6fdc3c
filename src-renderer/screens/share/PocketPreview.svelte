<script lang="ts">
  import type { Report } from '../../../shared/reports/model.ts';
  import { pocketPage } from '../../../shared/reports/writers/pocket.ts';
  import { drawPocketOn } from './drawing.ts';

  const { report }: { report: Report } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must be able to reach it) -->
<section aria-label="Preview" tabindex="0">
  <div {@attach (host) => drawPocketOn(host, pocketPage(report))}></div>
</section>

<style>
  section {
    box-sizing: content-box;
    width: 360px;
    max-width: calc(100% - 20px);
    height: calc(100vh - 6.5rem);
    margin: auto;
    overflow-y: auto;
    border: 10px solid #1a1816;
    border-radius: 30px;
    box-shadow:
      0 0 0 1px var(--edge),
      var(--shadow);
    scrollbar-width: none;
  }
</style>
