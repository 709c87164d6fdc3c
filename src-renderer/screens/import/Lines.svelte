<script lang="ts" generics="Kind extends string">
  import { counted } from '../../../shared/base/words.ts';
  import type { AccountedLine } from '../../../shared/import/roster/account.ts';
  import { optionsFrom } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';

  type Line = AccountedLine<Kind>;

  interface Props {
    lines: Line[];
    /** What a line can be, and what each is called. */
    kinds: Record<Kind, string>;
    /** It opens anyway when a line is in doubt. */
    startsOpen: boolean;
    onmark: (lines: Line[], kind: Kind) => void;
  }

  const PAGE = 100;

  const { lines, kinds, startsOpen, onmark }: Props = $props();
  const options = $derived(optionsFrom(kinds).filter(({ value }) => value !== 'unread'));
  const doubtful = $derived(lines.filter(({ doubts }) => doubts.length > 0).length);
  let shown = $state(PAGE);
  let corrected = $state<string>();

  const needsLook = $derived(startsOpen || doubtful > 0);
  let isOpen = $derived(needsLook);
  const visible = $derived(lines.filter(({ doubts }, at) => at < shown || (doubts.length > 0 && doubtful <= PAGE)));
  const othersLike = ({ shape, kind }: Line): Line[] =>
    lines.filter((other) => other.shape === shape && other.kind !== kind);

  function correct(line: Line, kind: Kind): void {
    corrected = line.where;
    onmark([line], kind);
  }
</script>

<details bind:open={isOpen}>
  <summary>
    What each line is
    <span class={doubtful > 0 ? 'problem' : 'fine'}>
      {doubtful > 0 ? `${doubtful} of ${lines.length} to check` : `${counted(lines.length, 'line')}, none in doubt`}
    </span>
  </summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scrolls" role="region" aria-label="The source, line by line" tabindex="0">
    <table class="dense">
      <thead><tr><th>Where</th><th>It says</th><th>Read as</th><th>Which gives</th></tr></thead>
      <tbody>
        {#each isOpen ? visible : [] as line (line.where)}
          {const like = $derived(line.where === corrected ? othersLike(line) : [])}
          <tr class={{ faint: line.kind === 'aside' }} aria-label={line.where}>
            <td class="fine where">{line.where}</td>
            <td class="text">{line.text.slice(0, 300)}</td>
            <td>
              {#if line.shape === undefined}{kinds[line.kind]}{:else}
                <Switch label="{line.where} is" {options} value={line.kind} onchange={(kind) => correct(line, kind)} />
              {/if}
            </td>
            <td class="text fine">
              {line.result}
              {#each line.doubts as doubt, at (at)}<div class="problem">{doubt}</div>{/each}
              {#if like.length > 0}
                <button class="small" onclick={() => onmark(like, line.kind)}>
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

  .where {
    white-space: nowrap;
  }

  .text {
    width: 18%;
    overflow-wrap: anywhere;
  }
</style>
