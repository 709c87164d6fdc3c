<script lang="ts">
  import type { Honour } from '../../../shared/model/honours.ts';

  const { honours, none }: { honours: Honour[]; none: string } = $props();
</script>

{#if honours.length > 0}
  <ul class="ruled">
    {#each honours as { title, holders, detail }, index (index)}
      <li>
        <span class="caption">{title}</span><br /><span class="name">{holders}</span>
        {#if detail}<span class="faint">· {detail}</span>{/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="faint">{none}</p>
{/if}
