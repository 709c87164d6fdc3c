<script lang="ts">
  import { footerOf, MARGINS, pageRule, PAPERS, type Paper } from '../../../shared/reports/writers/look.ts';
  import type { Report } from '../../../shared/reports/model.ts';
  import { drawOn, styleSheet } from './drawing.ts';

  const PIXELS_TO_A_MM = 96 / 25.4;
  const GAP = 5;

  /** `partial` means that the report goes on past these pages. */
  const { report, paper, partial }: { report: Report; paper: Paper; partial: boolean } = $props();
  const { width, height } = $derived(PAPERS[paper]);
  /** A browser that cannot stack columns shows one long page, and still prints properly. */
  const paged = CSS.supports('column-wrap', 'wrap');
  let drawn = $state(0);
  const pages = $derived(paged ? Math.max(1, Math.ceil(drawn / PIXELS_TO_A_MM / (height + GAP))) : 0);
  let room = $state(Infinity);
  let tall = $state(0);
  /** The pages are laid out at their true size and then shrunk, so that lines break where they will on paper. */
  const scale = $derived(Math.min(1, room / (width * PIXELS_TO_A_MM)));

  $effect(() => {
    // A dark screen would otherwise darken the paper.
    const rule = styleSheet(
      `${pageRule(report, paper)}@media print{:root:root{color-scheme:light}body{background:none}}`,
    );
    document.adoptedStyleSheets.push(rule);
    return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== rule));
  });
</script>

<section
  aria-label="Preview"
  style:--width="{width}mm"
  style:--height="{height}mm"
  style:--top="{MARGINS.top}mm"
  style:--side="{MARGINS.side}mm"
  style:--bottom="{MARGINS.bottom}mm"
  style:--gap="{GAP}mm"
  style:--scale={scale}
  style:--tall="{tall}px"
  bind:clientWidth={room}
>
  <div class="pile" bind:offsetHeight={tall}>
    <div class="leaves" aria-hidden="true">
      {#each { length: pages }, page}
        <div class="leaf">
          <span>{footerOf(report)}</span><span>Page {page + 1}{partial ? '' : ` of ${pages}`}</span>
        </div>
      {/each}
    </div>
    <div class={['text', { paged }]} bind:offsetHeight={drawn} {@attach (host) => drawOn(host, report)}></div>
  </div>
</section>

<style>
  .leaves {
    display: none;
  }

  @media screen {
    section {
      height: calc(var(--tall) * var(--scale));
      overflow: clip;
      overflow-clip-margin: 6px;
    }

    .pile {
      display: grid;
      width: var(--width);
      margin-inline: auto;
      scale: var(--scale);
      transform-origin: top left;
    }

    .leaves,
    .text {
      grid-area: 1 / 1;
      align-self: start;
      min-width: 0;
    }

    .leaves {
      display: grid;
      gap: var(--gap);
    }

    .leaf {
      display: flex;
      align-items: end;
      justify-content: space-between;
      height: var(--height);
      padding: 0 var(--side) 5mm;
      background: #fff;
      box-shadow: 0 1px 5px rgb(20 12 4 / 0.35);
      color: #544d44;
      font: italic 8pt var(--serif);
    }

    /* Printing rounds the room on a page up to whole pixels, which can save a line and so a page. */
    .text {
      --across: round(up, var(--width) - 2 * var(--side), 1px);
      --down: round(up, var(--height) - var(--top) - var(--bottom), 1px);
      padding: var(--top) calc(var(--width) - var(--side) - var(--across)) var(--bottom) var(--side);
    }

    .text:not(.paged) {
      background: #fff;
    }

    .paged {
      column-count: 1;
      column-height: var(--down);
      column-wrap: wrap;
      column-fill: auto;
      row-gap: calc(var(--height) + var(--gap) - var(--down));
    }
  }
</style>
