<script lang="ts">
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { choicesOf } from '../../session/blanks.ts';
  import type { Wizard } from './wizard.svelte.ts';

  /** When many join a force at once, one recruit's choice can be given to all who still lack it. */
  const { deed, wizard }: { deed: DeedOf<'recruit'>; wizard: Wizard } = $props();
  const recruits = $derived(wizard.draft.request.deeds.filter((other) => other.kind === 'recruit'));
</script>

{#each Object.entries(choicesOf(wizard.world.campaign.rules, deed)) as [id, value] (id)}
  {const lacking = $derived(recruits.filter(({ force, fields }) => force === deed.force && !fields[id]))}
  {#if lacking.length > 0}
    <button
      type="button"
      class="small uncaptioned"
      onclick={() => {
        for (const other of lacking) wizard.editDeed(other, { fields: { ...other.fields, [id]: value } });
      }}
    >
      {value} for the rest too
    </button>
  {/if}
{/each}
