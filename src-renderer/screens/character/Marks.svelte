<script lang="ts">
  import { markEffect, markName } from '../../../shared/model/condition.ts';
  import type { Mark } from '../../../shared/model/holders.ts';
  import type { Milestone } from '../../../shared/reports/timeline.ts';
  import { series } from '../../../shared/base/words.ts';
  import { getSession } from '../../session/session.svelte.ts';

  const { title, marks, career }: { title: string; marks: Mark[]; career: Milestone[] } = $props();
  const session = getSession();

  function originOf({ id }: Mark): string {
    const { date = '', opponents = [], scars = [] } = career.find(({ marks }) => marks.includes(id)) ?? {};
    const foes = scars.includes(id) && series(opponents.map(({ name }) => name));
    return foes ? `Against ${foes}, ${date}` : date;
  }
</script>

{#if marks.length > 0}
  <section class="card">
    <h2>{title}</h2>
    <ul class="ruled">
      {#each marks as mark (mark.id)}
        {const { book } = $derived(mark)}
        <li>
          <div class="row spread">
            <span><strong>{markName(mark)}</strong> {markEffect(session.rules, mark)}</span>
            <span class="fine">{originOf(mark)}</span>
          </div>
          {#if book?.blank}
            <div class="row fine">
              <button
                class="small"
                onclick={() => session.begin({ kind: 'book', table: book.table, total: book.total })}
              >
                Type it in from the book
              </button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .row {
    row-gap: 0;
    align-items: baseline;
  }
</style>
