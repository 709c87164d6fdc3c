<script lang="ts">
  import type { Catalogue } from '../../../shared/model/rule-set.ts';

  const { catalogue }: { catalogue: Catalogue } = $props();
  const { text, columns, entries } = $derived(catalogue);
</script>

{#if text}<p class="faint">{text}</p>{/if}
<table>
  <thead>
    <tr>
      <th>Name</th>
      {#each columns as { id, label } (id)}<th>{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each entries as { name, values }, index (index)}
      <tr>
        <th scope="row"><strong>{name}</strong></th>
        {#each columns as { id } (id)}<td>{values[id] ?? '?'}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
