<script lang="ts">
  import { tick } from 'svelte';
  import { capitalised } from '../../../../shared/base/words.ts';
  import { coverageProblems } from '../../../../shared/dice/coverage.ts';
  import { parseDice } from '../../../../shared/dice/dice.ts';
  import type { EffectSite } from '../../../../shared/editing/controls.ts';
  import { ownChances, readSpan, spanText, withRow } from '../../../../shared/editing/rows.ts';
  import type { Row } from '../../../../shared/model/table.ts';
  import { saySteps } from '../../../../shared/rules/steps/index.ts';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import type { EffectsSnippet } from './nesting.ts';
  import Parsed from '../parts/Parsed.svelte';
  import Remove from '../parts/Remove.svelte';
  import Words from '../parts/Words.svelte';
  import RowDetails from './RowDetails.svelte';

  interface Props {
    rows: Row[];
    dice: string | undefined;
    site: EffectSite;
    effects: EffectsSnippet;
    /** Modifiers can reach totals that the dice cannot. */
    modified?: boolean;
    /** Most totals are meant to be on no row. */
    sparse?: boolean;
    onchange: (rows: Row[]) => void;
  }
  const { rows, dice, site, effects, modified, sparse, onchange }: Props = $props();
  const editor = getEditor();
  const pool = $derived(parseDice(dice ?? ''));
  const problems = $derived(coverageProblems(pool, rows, modified || !pool, sparse));
  const chances = $derived(pool ? ownChances(pool, rows) : []);
  let open = $state<number>();
  let list: HTMLElement;

  async function add(): Promise<void> {
    const added = withRow(rows, dice);
    onchange(added.rows);
    open = added.at;
    await tick();
    list.children[added.at]?.querySelector('input')?.select();
  }

  function remove(at: number): void {
    open = undefined;
    onchange(rows.toSpliced(at, 1));
  }
</script>

<div class="rows" tabindex="-1">
  <div bind:this={list}>
    {#each rows as row, at (at)}
      {const form = $derived(formAt(rows, at, onchange))}
      {const clause = $derived(saySteps(editor.rules, row.steps ?? []))}
      <div class={['entry', { open: open === at }]} role="group" aria-label="Row {spanText(row)}">
        <div class="row nowrap">
          <Parsed label="Roll" text={spanText(row)} read={(typed) => readSpan(typed, dice)} onchange={form.set} />
          <Words label="Title" {...form.field('title')} />
          <span class="chance fine">
            {#if chances[at]}<span class="unseen">Chance</span> {chances[at]}{/if}
          </span>
          <button
            type="button"
            class="small"
            aria-expanded={open === at}
            onclick={() => (open = open === at ? undefined : at)}
          >
            Effects {open === at ? '▴' : '▾'}
          </button>
          <Remove what="this row" onclick={() => remove(at)} />
        </div>
        <div class="below stack tight">
          <p class={{ faint: !clause }}>{capitalised(clause || 'No effect')}.</p>
          {#if open === at}<RowDetails
              {row}
              site={{ ...site, title: row.title || site.title, text: row.text }}
              {effects}
              {form}
            />{/if}
        </div>
      </div>
    {/each}
  </div>
  <div class="row adding">
    <button type="button" class="small" onclick={add}>Add a row</button>
    {#each problems.slice(0, 3) as problem, index (index)}<span class="problem">{problem}</span>{/each}
  </div>
</div>

<style>
  .rows {
    flex: 1 1 100%;
    min-width: 0;
  }

  :global(.stack) > .rows {
    flex: none;
  }

  .entry {
    padding: 0.35rem 0 0.25rem;
    border-top: 1px solid var(--rule);
  }

  .chance {
    position: relative;
    min-width: 2.6rem;
    text-align: center;
  }

  .below {
    padding: 0.15rem 0 0 4.8rem;
  }

  .open > .below {
    padding: 0.15rem 0 0.5rem 0.6rem;
  }

  .open > .below > p {
    font-weight: 600;
  }

  .adding {
    padding-top: 0.3rem;
  }
</style>
