<script lang="ts">
  import { refuse } from '../../../shared/base/refusal.ts';
  import { nameOfReport, type Report } from '../../../shared/reports/model.ts';
  import { pasteableCells } from '../../../shared/reports/writers/csv.ts';
  import { FORMATS, type Format } from '../../../shared/reports/writers/formats.ts';
  import { pasteableHtml } from '../../../shared/reports/writers/html.ts';
  import { discordPieces } from '../../../shared/reports/writers/markdown.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { download } from '../../ui/download.ts';
  import DiscordDialog from './DiscordDialog.svelte';

  type Post = Exclude<Format, 'pocket'>;

  const USES: Record<Post, [use: string, name: string]> = {
    bbcode: ['Forum', 'BBCode'],
    html: ['Blog', 'HTML'],
    markdown: ['Wiki', 'Markdown'],
    csv: ['Spreadsheet', 'CSV'],
  };

  /** There is no report while it is being drawn. */
  const { report }: { report: Report | undefined } = $props();
  let pieces = $state.raw<string[]>();

  /**
   * A blog's visual editor takes the first type, and its source view the second. The newer clipboard API would parse
   * the HTML, whose inline styles break this page's policy.
   */
  function copyHtml(html: string): void {
    const fill = (event: ClipboardEvent): void => {
      event.preventDefault();
      for (const type of ['text/html', 'text/plain']) event.clipboardData?.setData(type, html);
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!copied) refuse('This browser would not copy it. Save it instead.');
  }

  async function copy(report: Report, format: Post): Promise<void> {
    if (format === 'html') copyHtml(pasteableHtml(report));
    else await navigator.clipboard.writeText(format === 'csv' ? pasteableCells(report) : FORMATS[format].write(report));
    notices.show({ text: `Copied as ${format === 'csv' ? 'cells' : USES[format][1]}, ready to paste.` });
  }

  function save(report: Report, format: Format): void {
    const { write, ending, type } = FORMATS[format];
    download(`${nameOfReport(report)}.${ending}`, write(report), type);
  }
</script>

<section class="card">
  <h2>Post it</h2>
  <ul class="ruled">
    {#each Object.keys(USES) as Post[] as format (format)}
      {const [use, name] = $derived(USES[format])}
      {const ready = $derived(format === 'csv' && !report?.records ? undefined : report)}
      <li class="row">
        <span>{use} <span class="fine">{name}</span></span>
        <button class="small" aria-label="Copy {name}" disabled={!ready} onclick={() => ready && copy(ready, format)}>
          Copy
        </button>
        <button class="small" aria-label="Save {name}" disabled={!ready} onclick={() => ready && save(ready, format)}>
          Save
        </button>
      </li>
    {/each}
    <li class="row">
      <span>Discord</span>
      <button class="small" disabled={!report} onclick={() => (pieces = report && discordPieces(report))}>
        Copy in pieces
      </button>
    </li>
  </ul>
</section>
{#if pieces}<DiscordDialog {pieces} onclose={() => (pieces = undefined)} />{/if}

<style>
  li {
    gap: 4px;
    padding: 0.2rem 0;
  }

  li > span {
    flex: 1;
  }
</style>
