<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import DeedView from './DeedView.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** One deed of many. It opens by itself when it needs something, and stays open. */
  const { deed, wizard }: { deed: Deed; wizard: Wizard } = $props();
  const section = $derived(wizard.sections.get(deed.key));
  /** The first only repeats the title. */
  const changes = $derived(section?.part.lines.filter(({ kind }) => kind === 'change').map(({ text }) => text) ?? []);
  let open = $state(false);
  $effect(() => {
    if (section?.waiting || section?.problems.length) open = true;
  });
</script>

<details bind:open>
  <summary>
    {section?.part.title}
    {#if !open}<span class="fine">{changes.slice(1).join(' · ')}</span>{/if}
  </summary>
  {#if open}
    <div class="stack">
      <DeedView {deed} {wizard} />
      <span><button type="button" class="small" onclick={() => wizard.removeDeed(deed)}>Leave this out</button></span>
    </div>
  {/if}
</details>

<style>
  div {
    padding: 0.5rem 0 0.5rem 1rem;
  }
</style>
