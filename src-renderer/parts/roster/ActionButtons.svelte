<script lang="ts">
  import type { Holder } from '../../../shared/model/holders.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import { actionItems } from './menus.ts';

  const { holder, class: look }: { holder: Holder; class?: string } = $props();
  const session = getSession();
  const items = $derived(actionItems(session, holder));
  const equipment = $derived(items.flatMap(({ group, ...item }) => (group ? item : [])));
</script>

{#if equipment.length > 0}<Menu label="Equipment" class={look} items={() => equipment} />{/if}
{#each items.filter(({ group }) => !group) as { label, perform }, index (index)}<button class={look} onclick={perform}>
    {label}
  </button>{/each}
