<script lang="ts">
  import { refuse } from '../../../shared/base/refusal.ts';
  import { counted } from '../../../shared/base/words.ts';
  import { nameOfReport, type Report } from '../../../shared/reports/model.ts';
  import { bbcodeOf, FORUMS, type Forum } from '../../../shared/reports/writers/bbcode.ts';
  import { blogPostOf, picturesIn } from '../../../shared/reports/writers/blog.ts';
  import { pasteableCells } from '../../../shared/reports/writers/csv.ts';
  import { FORMATS, type Format } from '../../../shared/reports/writers/formats.ts';
  import { pasteableHtml } from '../../../shared/reports/writers/html.ts';
  import { discordPieces } from '../../../shared/reports/writers/markdown.ts';
  import { keepPreference, preferred } from '../../session/preferences.ts';
  import Choice from '../../ui/Choice.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { download } from '../../ui/download.ts';
  import { archiveOf } from './blog-archive.ts';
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
  let forum = $state(preferred('forum', FORUMS) ?? 'phpBB');

  function chooseForum(chosen: Forum): void {
    forum = chosen;
    keepPreference('forum', chosen);
  }

  const written = (report: Report, format: Format): string =>
    format === 'bbcode' ? bbcodeOf(report, forum) : FORMATS[format].write(report);

  /** Says what became of the pictures, after `done`. */
  function tell(report: Report, format: Post, done = ''): void {
    const count = format === 'csv' ? 0 : picturesIn(blogPostOf(report));
    if (count === 0) return done ? notices.show({ text: done }) : undefined;
    const fate = format === 'html' ? 'WordPress will strip' : 'The post leaves behind';
    notices.show({ text: `${done} ${fate} ${counted(count, 'picture')}: use “Save with pictures”.`.trim() });
  }

  async function saveWithPictures(report: Report): Promise<void> {
    download(`${nameOfReport(report)}.zip`, [await archiveOf(blogPostOf(report))], 'application/zip');
  }

  function cutUp(report: Report): void {
    pieces = discordPieces(report);
    tell(report, 'markdown');
  }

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
    else await navigator.clipboard.writeText(format === 'csv' ? pasteableCells(report) : written(report, format));
    tell(report, format, `Copied as ${format === 'csv' ? 'cells' : USES[format][1]}, ready to paste.`);
  }

  function save(report: Report, format: Post): void {
    const { ending, type } = FORMATS[format];
    download(`${nameOfReport(report)}.${ending}`, written(report, format), type);
    if (format !== 'html') tell(report, format);
  }
</script>

<section class="card">
  <h2>Post it</h2>
  <ul class="ruled">
    {#each Object.keys(USES) as Post[] as format (format)}
      {const [use, name] = $derived(USES[format])}
      {const ready = $derived(format === 'csv' && !report?.records ? undefined : report)}
      <li class="row tight">
        <span>
          {use}
          {#if format === 'bbcode'}
            <Choice
              label="Kind of forum"
              options={FORUMS.map((value) => ({ value, label: value }))}
              value={forum}
              onchange={chooseForum}
            />
          {:else}
            <span class="fine">{name}</span>
          {/if}
        </span>
        <button class="small" aria-label="Copy {name}" disabled={!ready} onclick={() => ready && copy(ready, format)}>
          Copy
        </button>
        <button class="small" aria-label="Save {name}" disabled={!ready} onclick={() => ready && save(ready, format)}>
          Save
        </button>
      </li>
    {/each}
    <li class="row tight">
      <span>Discord</span>
      <button class="small" disabled={!report} onclick={() => report && cutUp(report)}> Copy in pieces </button>
    </li>
    <li class="row tight">
      <span>WordPress</span>
      <button class="small" disabled={!report} onclick={() => report && saveWithPictures(report)}>
        Save with pictures
      </button>
    </li>
  </ul>
</section>
{#if pieces}<DiscordDialog {pieces} onclose={() => (pieces = undefined)} />{/if}

<style>
  li {
    padding: 0.2rem 0;
  }

  li > span {
    flex: 1;
  }
</style>
