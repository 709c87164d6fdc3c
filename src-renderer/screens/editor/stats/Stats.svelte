<script lang="ts" module>
  export const STATS_HINT =
    'With spaces between. Put + after those written like “4+”, where lower is better: M WS+ S T';
</script>

<script lang="ts">
  import { movedUp } from '../../../../shared/editing/amending.ts';
  import { withBetter, withStats } from '../../../../shared/editing/stats.ts';
  import type { Stat } from '../../../../shared/model/rule-set.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import { optionsFrom } from '../../../ui/options.ts';
  import Tool from '../../../ui/Tool.svelte';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import RemoveRule from '../parts/RemoveRule.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';

  const KINDS = { higher: 'Higher is better', lower: 'Lower is better', text: 'Text, such as 2+/4++' };

  const editor = getEditor();
  const { stats } = $derived(editor.rules);
  let line = $state('');

  function setKind({ id }: Stat, kind: keyof typeof KINDS): void {
    if (kind !== 'text') editor.become(withBetter(editor.rules, id, kind));
    editor.amend('stats', id, { text: kind === 'text' || undefined });
  }

  function add(): void {
    editor.become(withStats(editor.rules, line));
    line = '';
  }
</script>

<section class="card stack" aria-label="Stats" tabindex="-1">
  {#if stats.length > 0}
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th>Heading</th><th>Name in full</th><th>Kind</th><th>Written after it</th><th>Lowest</th><th>
              Highest
            </th><th><span class="unseen">Move or remove</span></th>
          </tr>
        </thead>
        <tbody>
          {#each stats as stat, at (at)}
            {const form = $derived(editor.form('stats', stat))}
            <tr aria-label={stat.label}>
              <td><Words label="Heading" short {...form.field('label')} /></td>
              <td>
                <Words label="Name in full" placeholder="" {...form.optional('name')} />
              </td>
              <td>
                <Choice
                  label="Kind"
                  options={optionsFrom(KINDS)}
                  value={stat.text ? 'text' : (stat.better ?? 'higher')}
                  onchange={(kind) => setKind(stat, kind)}
                />
              </td>
              {#if stat.text}
                <td colspan="3" class="fine">No effect changes it.</td>
              {:else}
                <td>
                  <Words label="Written after it" placeholder="" short {...form.optional('suffix')} />
                </td>
                <td><Whole label="Lowest" blank="Any" {...form.field('min')} /></td>
                <td><Whole label="Highest" blank="Any" {...form.field('max')} /></td>
              {/if}
              <td class="figure">
                <Tool
                  label="Move {stat.label} up"
                  disabled={at === 0}
                  onclick={() => editor.set({ stats: movedUp(stats, at) })}
                >
                  ↑
                </Tool>
                <RemoveRule section="stats" id={stat.id} name={stat.label} />
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <form class="row" onsubmit={add}>
    <Field label="New stats" hint={STATS_HINT} bind:value={line} />
    <button>Add them</button>
  </form>
  <EveryDetail list="stats" except={['label', 'name', 'suffix', 'better', 'min', 'max', 'text']} />
</section>
