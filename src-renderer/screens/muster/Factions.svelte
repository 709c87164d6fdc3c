<script lang="ts">
  import type { Faction } from '../../../shared/model/lists.ts';
  import { moneyText } from '../../../shared/model/worth.ts';
  import type { MusterWizard } from './muster-wizard.svelte.ts';

  const { wizard, onchoose }: { wizard: MusterWizard; onchoose: (faction: Faction) => void } = $props();

  function terms({ funds, min, max }: Faction): string {
    const size = max !== undefined && `${min ? `${min} to` : 'up to'} ${max} models`;
    return [!wizard.force && funds !== undefined && moneyText(wizard.rules, funds), size].filter(Boolean).join(' · ');
  }
</script>

<div
  class="tiles"
  style:--tile="12.5rem"
  role="group"
  aria-label="Lists"
  {@attach (list) => list.querySelector('button')?.focus()}
>
  {#each wizard.rules.factions ?? [] as faction (faction.id)}
    <button type="button" aria-current={faction === wizard.faction || undefined} onclick={() => onchoose(faction)}>
      <span class="name">{faction.name}</span>
      <span class="fine">{faction.text}</span>
      <span class="caption">{terms(faction)}</span>
    </button>
  {/each}
</div>

<style>
  button {
    flex-direction: column;
    gap: 0.2rem;
    align-items: start;
    justify-content: start;
    padding: 0.7rem 0.9rem;
    border-color: var(--rule);
    border-top: 3px double var(--edge);
    font-weight: 400;
    text-align: left;
  }

  button:hover,
  button[aria-current] {
    border-color: var(--accent);
  }

  .name {
    font-size: 1.25rem;
    line-height: 1.1;
  }

  .caption {
    margin-top: auto;
  }
</style>
