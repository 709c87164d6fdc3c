<script lang="ts">
  import type { Row } from '../../../shared/model/table.ts';
  import { oddsOf, type Layout, type Odds } from '../../../shared/rules/odds.ts';

  interface Props {
    layout: Layout;
    /** With it, each result that can come up is a button. */
    onpick?: (odds: Odds) => void;
    /** With it, a column says what each row does. */
    effectOf?: (row: Row) => string;
  }
  const { layout, onpick, effectOf }: Props = $props();
  const rows = $derived(oddsOf(layout));
  const likeliest = $derived(Math.max(...rows.map(({ share }) => share)) || 1);
</script>

<table>
  <thead>
    <tr>
      <th class="figure">Roll</th><th>Result</th>{#if effectOf}<th>What is applied</th>{/if}<th colspan="2">Chance</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as odds, index (index)}
      <tr>
        <td class="figure">{odds.range}</td>
        <th scope="row">
          {#if onpick}
            <button type="button" class="small quiet" disabled={!odds.example} onclick={() => onpick(odds)}>
              {odds.row.title}
            </button>
          {:else}
            <strong>{odds.row.title}</strong> <span class="faint">{odds.row.text}</span>
          {/if}
        </th>
        {#if effectOf}<td class="effect">{effectOf(odds.row)}</td>{/if}
        <td class="figure" title="{(odds.share * 100).toFixed(1)}%">{odds.chance}</td>
        <td class="bar"><span style:width="{(odds.share / likeliest) * 100}%"></span></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody :is(th, td):has(button),
  tr:has(button) td {
    padding-block: 0;
  }

  .figure {
    width: 4rem;
  }

  .effect {
    width: 42%;
    font-size: 0.88em;
  }

  .bar {
    width: 14%;
    min-width: 4rem;
  }

  .bar span {
    display: block;
    height: 8px;
    border-radius: 0 2px 2px 0;
    background: var(--accent-fill);
  }
</style>
