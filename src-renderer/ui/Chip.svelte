<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    name: string;
    price?: string | number;
    /** A word after the price, such as how rare it is. */
    note?: string;
  }
  /** Something with a price, taken in one click. */
  const { name, price, note, ...button }: Props = $props();
</script>

<button type="button" {...button}>
  {name}
  {#if price !== undefined}<b>{price}</b>{/if}
  {#if note}<i>{note}</i>{/if}
</button>

<style>
  button {
    min-height: 26px;
    padding: 0 0.6em;
    border-color: var(--rule);
    border-radius: 13px;
    font-size: 0.9rem;
    font-weight: 400;
  }

  button:hover {
    border-color: var(--edge);
  }

  i {
    font-size: 0.78rem;
    font-style: normal;
  }

  button:not([aria-pressed='true']) b {
    color: var(--accent);
  }

  button:not([aria-pressed='true']) i {
    color: var(--faint);
  }
</style>
