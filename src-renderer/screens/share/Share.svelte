<script lang="ts">
  import { flushSync } from 'svelte';
  import { nameOfReport, type Report } from '../../../shared/reports/model.ts';
  import { notices, sentenceOf } from '../../ui/notices.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import { isDesktop } from '../../session/host.ts';
  import Busy from '../../ui/Busy.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import { afterPaint } from '../../ui/pacing.svelte.ts';
  import { shareLink } from '../../session/share-link.ts';
  import Choices from './Choices.svelte';
  import { previewOf } from './first-rows.ts';
  import Exports from './Exports.svelte';
  import HomeExport from './HomeExport.svelte';
  import PaperSwitch, { usualPaper } from './PaperSwitch.svelte';
  import PocketExport from './PocketExport.svelte';
  import PocketPreview from './PocketPreview.svelte';
  import Preview from './Preview.svelte';
  import { requestIn } from './request-in.ts';

  const session = getSession();
  const request = $derived(requestIn(route.query));
  const wanted = $derived({ request, version: session.position.version });
  const answer = fetched(async () => {
    const asked = wanted;
    const drawn: { report?: Report; problem?: string } = await call('report', { campaign: session.id, request }).then(
      (report) => ({ report }),
      (error: unknown) => ({ problem: sentenceOf(error) }),
    );
    return { asked, ...drawn };
  });
  const { report, problem } = $derived(answer.value ?? { report: undefined, problem: undefined });
  /** The old report stays in view until the new one comes, but cannot be sent anywhere. */
  const ready = $derived(answer.value?.asked === wanted ? report : undefined);
  let wholeOf = $state.raw<Report>();
  const shown = $derived(report && report !== wholeOf ? previewOf(report) : report);
  let paper = $state(usualPaper());

  /** Printing takes the page as it stands, so a long report is first drawn whole. */
  function drawWhole(): void {
    wholeOf = report;
    flushSync();
  }

  /** A hundred pages take a second or two to lay out, so the screen says so first. */
  async function showEveryPage(): Promise<void> {
    if (shown === report) return;
    notices.show({ text: 'Laying out every page…' });
    await afterPaint();
    drawWhole();
    notices.dismiss();
  }

  async function print(): Promise<void> {
    await showEveryPage();
    await document.fonts.ready;
    window.print();
  }

  async function savePdf(report: Report): Promise<void> {
    await showEveryPage();
    const path = await call('savePdf', { name: nameOfReport(report) });
    if (path) notices.show({ text: `Saved as ${path}` });
  }
</script>

<svelte:window onbeforeprint={drawWhole} />

<div class="share">
  <div class="tools stack tight screen-only">
    <h1>Print and share</h1>
    <Choices {request} onchange={(request) => route.go(shareLink(session, request), { replace: true })} />
    {#if request.kind === 'pocket'}<PocketExport report={ready} />{:else}
      <section class="card row spread" aria-label="Print it">
        <PaperSwitch bind:paper />
        <span>
          {#if isDesktop}<button disabled={!ready} onclick={() => ready && savePdf(ready)}> Save PDF </button>{/if}
          <button class="primary" disabled={!ready} onclick={print}>Print</button>
        </span>
      </section>
      <Exports report={ready} />
    {/if}
    <HomeExport />
  </div>
  <div class="desk" aria-busy={!ready && !problem}>
    {#if report && answer.value?.asked.request.kind === 'pocket'}
      <PocketPreview {report} />
    {:else if shown}
      <Preview report={shown} {paper} partial={shown !== report} />
      {#if shown !== report}
        <p class="more">
          These are the first pages. Printing and posting take them all. <button class="small" onclick={showEveryPage}>
            Show every page
          </button>
        </p>
      {/if}
    {:else if problem}
      <p class="notice" role="status">{problem}</p>
    {:else}
      <Busy label="Drawing the report" />
    {/if}
  </div>
</div>

<style>
  @media screen {
    .share {
      display: flex;
      flex-wrap: wrap;
      gap: 1rem;
      align-items: start;
    }

    .tools {
      flex: 1 1 17.5rem;
    }

    /* It takes all the spare room until it drops below the tools, which then fill their row. */
    .desk {
      flex: 1000 1 36rem;
      min-width: 0;
    }

    .more {
      padding: 1rem;
      text-align: center;
    }
  }

  @media screen and (min-width: 1200px) and (min-height: 640px) {
    .tools {
      position: sticky;
      top: 0;
      max-height: calc(100vh - 4.6rem);
      overflow-y: auto;
    }
  }
</style>
