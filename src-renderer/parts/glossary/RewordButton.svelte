<script lang="ts">
  import { isBlank, type Term } from '../../../shared/model/glossary.ts';

  const { term }: { term: Term } = $props();
  let isOpen = $state(false);
</script>

<button
  type="button"
  class="small quiet"
  aria-label="{isBlank(term) ? 'Add a reminder' : 'Reword the reminder'} for {term.name}"
  onclick={() => (isOpen = true)}
>
  {isBlank(term) ? 'Add a reminder' : 'Reword'}
</button>
{#if isOpen}
  {#await import('./RewordDialog.svelte') then { default: RewordDialog }}
    <RewordDialog {term} onclose={() => (isOpen = false)} />
  {/await}
{/if}

<style>
  button {
    min-height: 0;
    padding-block: 0;
    font-size: 0.85rem;
  }
</style>
