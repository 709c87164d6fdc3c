<script lang="ts">
  import { MAX_NAME } from '../../../shared/base/limits.ts';
  import { counted } from '../../../shared/base/words.ts';
  import { changeable } from '../../../shared/rules/stats.ts';
  import type { TypedRow } from '../../../shared/import/table/book-rows.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import Summary from '../../parts/wizard/Summary.svelte';
  import { Wizard } from '../../parts/wizard/wizard.svelte.ts';
  import { newDraft } from '../../session/drafts.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordDraft } from '../../session/record-now.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import { BookGrid } from './book-grid.svelte.ts';
  import BookPaste from './BookPaste.svelte';

  const session = getSession();
  const grid = new BookGrid(session);
  const stats = $derived([{ value: '', label: 'None' }, ...optionsOf(changeable(session.rules))]);
  let tried = $state(false);
  let busy = $state(false);
  /** The rows, while what they do to those who took them is being previewed. */
  let mending = $state.raw<Wizard>();

  const obstacle = $derived.by(() => {
    if (!grid.isSound) return 'Mend the rows that are marked.';
    return grid.changed.length === 0 ? 'Nothing has been typed yet.' : undefined;
  });

  async function record(draft: Draft): Promise<void> {
    if (busy) return;
    busy = true;
    await recordDraft(session, draft).finally(() => (busy = false));
    grid.clear();
    route.go(session.link(''));
  }

  async function save(): Promise<void> {
    tried = true;
    const [first, ...more] = grid.changed;
    if (!first || obstacle) return;
    const draft = newDraft({ deeds: [{ kind: 'book', key: 'book', ...first, more }] });
    const wizard = new Wizard(() => session.state, draft);
    if (wizard.sections.get('book')?.shown.some(isPrompt)) mending = wizard;
    else await record(draft);
  }
</script>

<form class="stack" onsubmit={save}>
  <div class="row">
    <h1>Fill in the book’s tables</h1>
    <span class="at-end" role="alert">
      {#if tried && obstacle}<span class="problem">{obstacle}</span>{/if}
    </span>
    <a class="button" href={session.link('')}>Later</a>
    <button class="primary">Save {counted(grid.changed.length, 'row')}</button>
  </div>
  {#if grid.tables.length === 0}
    <p class="card faint">These rules have every table in full, so there is nothing to fill in.</p>
  {:else}
    <p class="fine">
      These tables are only in the book. A row that you leave blank is asked for when it is first rolled.
    </p>
    <BookPaste {grid} />
  {/if}
  <div class="tiles" style:--tile="21rem">
    {#each grid.tables as { table, rows } (table.id)}
      {const figure = $derived(table.book?.raisesStat ? 'limit' : 'by')}
      {const heading = $derived(table.book?.raisesStat ? 'Limit' : 'By')}
      <section class="card stack tight" aria-label={table.name}>
        <h2>{table.name} <span class="fine">{table.book?.page}</span></h2>
        <table class="dense">
          <thead><tr><th class="figure">{table.dice}</th><th>Result</th><th>Stat</th><th>{heading}</th></tr></thead>
          <tbody>
            {#each rows as { total, typed, reading } (total)}
              {const set = (changes: Partial<TypedRow>) => grid.type(table.id, total, { ...typed, ...changes })}
              <tr>
                <th scope="row" class="figure">{total}</th>
                <td class="result">
                  <input
                    aria-label="Result of {total}"
                    maxlength={MAX_NAME}
                    aria-invalid={tried && reading?.problem !== undefined}
                    value={typed.title}
                    oninput={(event) => set({ title: event.currentTarget.value })}
                  />
                  {#if tried && reading?.problem}<span class="problem">{reading.problem}</span>{/if}
                </td>
                <td>
                  <Choice
                    label="Stat of {total}"
                    options={stats}
                    value={typed.stat}
                    onchange={(stat) => set({ stat })}
                  />
                </td>
                <td>
                  <input
                    class="amount"
                    aria-label="{heading} of {total}"
                    maxlength="6"
                    disabled={!typed.stat}
                    value={typed[figure]}
                    oninput={(event) => set({ [figure]: event.currentTarget.value })}
                  />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    {/each}
  </div>
</form>
{#if mending}
  {const wizard = $derived(mending)}
  {const section = $derived(wizard.sections.get('book'))}
  <Dialog title="Some of these rows have been rolled already" onclose={() => (mending = undefined)}>
    <SectionView {section} shown={section?.shown.filter(isPrompt)} {wizard} />
    <Summary {wizard} />
    {#snippet footer()}
      <button onclick={() => (mending = undefined)}>Go back</button>
      <button class="primary" onclick={() => record(wizard.draft)}>Save</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .result,
  .result input {
    width: 100%;
  }

  .amount {
    width: 3rem;
  }
</style>
