<script lang="ts">
  import type { ListedItem } from '../../../shared/model/lists.ts';
  import { sureMatch } from '../../../shared/model/matching.ts';

  interface Props {
    items: ListedItem[];
    onadd: (item: { listed?: string; name: string }) => void;
  }
  /** Takes any item by name, whether or not the lists have it. */
  const { items, onadd }: Props = $props();
  const id = $props.id();
  let typed = $state('');

  function add(): void {
    const entry = sureMatch(items, typed);
    if (typed.trim()) onadd(entry ? { listed: entry.id, name: entry.name } : { name: typed.trim() });
    typed = '';
  }
</script>

<form class="row tight nowrap" onsubmit={add}>
  <input
    aria-label="Another item"
    placeholder="Type any other item"
    list={id}
    autocomplete="off"
    maxlength="200"
    bind:value={typed}
  />
  <datalist {id}>
    {#each items as item (item.id)}<option value={item.name}></option>{/each}
  </datalist>
  <button class="small" disabled={!typed.trim()}>Add it</button>
</form>

<style>
  form input:not([type]) {
    width: 11rem;
    min-height: 26px;
    padding-block: 0;
    font-size: 0.9rem;
  }
</style>
