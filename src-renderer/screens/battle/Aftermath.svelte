<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import DeedView from '../../parts/deeds/DeedView.svelte';
  import type { BattleWizard } from '../../parts/battle/battle-wizard.svelte.ts';

  /** Each force's aftermath is a step of its own. Only a battle from an earlier release has deeds in it. */
  const { wizard }: { wizard: BattleWizard } = $props();
  const { deeds } = $derived(wizard.draft.request);
  let list = $state<HTMLElement>();

  function drop(deed: Deed): void {
    list?.closest('main')?.focus({ preventScroll: true });
    wizard.removeDeed(deed);
  }
</script>

{#if deeds.length > 0}
  <section class="stack tight" bind:this={list}>
    <h2>After the battle</h2>
    {#each deeds as deed (deed.key)}
      {const { part, problems } = $derived(wizard.sections.get(deed.key) ?? { part: undefined, problems: [] })}
      <section class="card stack tight" aria-label={part?.title}>
        <div class="row spread">
          <h3>{part?.title}</h3>
          <button
            class="small"
            data-remedy={problems.some(({ field }) => !field) ? '' : undefined}
            onclick={() => drop(deed)}
          >
            Take this out of the battle
          </button>
        </div>
        <DeedView {deed} {wizard} />
      </section>
    {/each}
  </section>
{/if}
