<script lang="ts">
  import { tick } from 'svelte';
  import type { MenuItem } from './menu-item.ts';
  import Popover from './Popover.svelte';

  /** `items` is called only when the menu opens. */
  const { label, items, class: look }: { label: string; items: () => MenuItem[]; class?: string } = $props();

  /** The arrows open it and go round its items. Home and End go to the first and last. */
  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const from = event.currentTarget as HTMLButtonElement;
    const panel = from.popoverTargetElement ?? from.closest('[popover]');
    const isOpen = panel?.matches(':popover-open');
    const keys = isOpen ? ['ArrowDown', 'ArrowUp', 'Home', 'End'] : ['ArrowDown', 'ArrowUp'];
    if (!panel || !keys.includes(event.key)) return;
    event.preventDefault();
    if (!isOpen) from.click();
    await tick();
    const buttons = [...panel.querySelectorAll<HTMLElement>(':scope > button')];
    const at = buttons.indexOf(from);
    const next = { ArrowDown: (at + 1) % buttons.length, ArrowUp: Math.max(at, 0) - 1, End: -1 }[event.key];
    buttons.at(next ?? 0)?.focus();
  }
</script>

<Popover {label} class="menu {look ?? ''}" {onkeydown}>
  {const shown = $derived(items())}
  {#each shown as item, index (index)}
    {#if item.group && item.group !== shown[index - 1]?.group}<p class="caption">{item.group}</p>{/if}
    <button type="button" title={item.hint} onclick={item.perform} {onkeydown}>{item.label}</button>
  {:else}
    <p class="faint">There is nothing to choose.</p>
  {/each}
</Popover>

<style>
  button {
    display: block;
    width: 100%;
    border: 0;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }

  .caption {
    padding: 0.3rem 0.4rem 0.1rem;
  }

  button + .caption {
    margin-top: 0.25rem;
    border-top: 1px solid var(--edge);
  }
</style>
