<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import type { Option } from '../../../ui/options.ts';
  import Remove from '../parts/Remove.svelte';

  interface Props {
    label: string;
    options: Option[];
    value: Id[] | undefined;
    onchange: (ids: Id[] | undefined) => void;
  }
  /** A few things out of many. */
  const { label, options, value: ids = [], onchange }: Props = $props();

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    onchange([...ids, select.value]);
    select.value = '';
  }
</script>

<div class="row" role="group" aria-label={label} tabindex="-1">
  <span class="caption">{label}</span>
  {#each ids as id, at (at)}
    {const name = $derived(options.find(({ value }) => value === id)?.label ?? id)}
    <span class="tag">{name}<Remove what={name} onclick={() => onchange(unlessEmpty(ids.toSpliced(at, 1)))} /></span>
  {/each}
  <select aria-label="Add to {label}" onchange={add}>
    <option value="">Add…</option>
    {#each options.filter(({ value }) => !ids.includes(value)) as option, at (at)}<option value={option.value}>
        {option.label}
      </option>{/each}
  </select>
</div>

<style>
  .caption {
    width: 7rem;
  }

  .tag {
    padding-right: 0;
  }

  select {
    width: 6rem;
  }
</style>
