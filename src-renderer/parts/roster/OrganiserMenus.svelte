<script lang="ts">
  import type { Holder } from '../../../shared/model/holders.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import { adjustItems, tableItems } from './menus.ts';

  const { holder, class: look }: { holder: Holder; class?: string } = $props();
  const session = getSession();
  const tables = $derived(tableItems(session, holder));
</script>

<Menu label="Adjust" class={look} items={() => adjustItems(session, holder)} />
{#if tables.length > 0}<Menu label="Roll on a table" class={look} items={() => tables} />{/if}
