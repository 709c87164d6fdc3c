<script lang="ts">
  import { capitalised, counted } from '../../../shared/base/words.ts';
  import type { AccountedLine, LineKind } from '../../../shared/import/roster/account.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import { optionsFrom } from '../../ui/options.ts';
  import type { Source } from './source.svelte.ts';

  const PAGE = 100;
  /** A short source is shown whole, and a long one only when something in it needs a look. */
  const SHORT = 30;

  const { source }: { source: Source } = $props();
  const session = getSession();
  const KINDS: Record<LineKind, string> = {
    force: `${capitalised(forceWord(session.rules))}’s name`,
    character: 'Character',
    kit: 'Equipment',
    mark: 'Injury or skill',
    figure: 'Money or total',
    heading: 'Heading',
    aside: 'Leave it out',
    unread: 'Not understood',
  };
  const options = optionsFrom(KINDS);
  const { lines } = $derived(source);
  const doubtful = $derived(lines.filter(({ doubts }) => doubts.length > 0).length);
  let shown = $state(PAGE);
  let corrected = $state<string>();

  const isOpen = $derived(
    source.isCorrected || doubtful > 0 || (lines.length <= SHORT && lines[0]?.shape !== undefined),
  );
  const visible = $derived(lines.filter(({ doubts }, at) => at < shown || (doubts.length > 0 && doubtful <= PAGE)));
  const othersLike = ({ shape, kind }: AccountedLine): AccountedLine[] =>
    lines.filter((other) => other.shape === shape && other.kind !== kind);

  function correct(line: AccountedLine, kind: LineKind): void {
    corrected = line.place;
    source.mark([line], kind);
  }
</script>

<details open={isOpen}>
  <summary>
    What each line is
    <span class={doubtful > 0 ? 'problem' : 'fine'}>
      {doubtful > 0 ? `${doubtful} of ${lines.length} to check` : `${counted(lines.length, 'line')}, none in doubt`}
    </span>
  </summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scrolls" role="region" aria-label="The source, line by line" tabindex="0">
    <table>
      <thead><tr><th>Where</th><th>It says</th><th>Read as</th><th>Which gives</th></tr></thead>
      <tbody>
        {#each visible as line (line.place)}
          {const like = $derived(line.place === corrected ? othersLike(line) : [])}
          <tr class={{ faint: line.kind === 'aside' }} aria-label={line.place}>
            <td class="fine place">{line.place}</td>
            <td class="text">{line.text.slice(0, 300)}</td>
            <td>
              {#if line.shape === undefined}{KINDS[line.kind]}{:else}
                <Choice label="{line.place} is" {options} value={line.kind} onchange={(kind) => correct(line, kind)} />
              {/if}
            </td>
            <td class="text fine">
              {line.result}
              {#each line.doubts as doubt, at (at)}<div class="problem">{doubt}</div>{/each}
              {#if like.length > 0}
                <button class="small" onclick={() => source.mark(like, line.kind)}>
                  And {counted(like.length, 'line')} like it
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if lines.length > visible.length}
    <button class="small" onclick={() => (shown += PAGE)}>Show more of the {lines.length} lines</button>
  {/if}
</details>

<style>
  .scrolls {
    max-height: 22rem;
    overflow-y: auto;
  }

  td {
    padding: 0.1em 0.4em;
  }

  .place {
    white-space: nowrap;
  }

  .text {
    width: 42%;
    overflow-wrap: anywhere;
  }
</style>
