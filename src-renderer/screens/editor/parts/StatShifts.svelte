<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { changeable, worseBy } from '../../../../shared/rules/stats.ts';
  import type { Stat } from '../../../../shared/model/rule-set.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom, optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Remove from './Remove.svelte';
  import Whole from './Whole.svelte';

  const { stats, onchange }: { stats: Record<Id, number>; onchange: (stats: Record<Id, number>) => void } = $props();
  const editor = getEditor();
  const all = $derived(changeable(editor.rules));
  const shifts = $derived(Object.entries(stats));
  const unused = $derived(all.find(({ id }) => !(id in stats)));

  const statOf = (id: Id): Stat | undefined => all.find((stat) => stat.id === id);
  const put = (at: number, id: Id, worse: number): void =>
    onchange(Object.fromEntries(shifts.toSpliced(at, 1, [id, worseBy(statOf(id), worse)])));
</script>

{#each shifts as [id, by], at (at)}
  {const worse = $derived(worseBy(statOf(id), by))}
  <div class="row">
    <Choice
      label="Stat"
      options={optionsOf(all.filter((stat) => stat.id === id || !(stat.id in stats)))}
      value={id}
      onchange={(other) => put(at, other, worse)}
    />
    <Choice
      label="Worse or better"
      options={optionsFrom({ worse: 'worse by', better: 'better by' })}
      value={worse < 0 ? 'better' : 'worse'}
      onchange={() => put(at, id, -worse)}
    />
    <Whole label="By" min={1} value={Math.abs(by)} onchange={(size: number) => put(at, id, worse < 0 ? -size : size)} />
    <Remove what="this stat" onclick={() => onchange(Object.fromEntries(shifts.toSpliced(at, 1)))} />
  </div>
{/each}
{#if unused}
  <button type="button" class="small quiet" onclick={() => put(shifts.length, unused.id, 1)}>
    + {shifts.length > 0 ? 'Another stat' : 'A stat'}
  </button>
{:else if all.length === 0}
  <span class="fine">These rules have no stats yet. <a href={editor.link('stats')}>Add them</a> first.</span>
{/if}
