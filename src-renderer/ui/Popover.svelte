<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** A fuller name, for a screen reader. */
    describe?: string;
    class?: string;
    /** For keys pressed on its button. */
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
  }
  const { label, describe, class: look = '', onkeydown, children }: Props = $props();
  const id = $props.id();
  let open = $state(false);

  /** Choosing anything inside closes it. */
  function closeOnChoice(panel: HTMLElement): void {
    panel.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('button, a') && panel.hidePopover(),
      true,
    );
  }
</script>

<button type="button" class={look} popovertarget={id} aria-label={describe} {onkeydown}>{label}</button>
<div
  {id}
  popover="auto"
  onbeforetoggle={({ newState }) => (open ||= newState === 'open')}
  ontoggle={({ newState }) => (open = newState === 'open')}
  {@attach closeOnChoice}
>
  {#if open}
    <p class="close"><button type="button">Close</button></p>
    {@render children()}
  {/if}
</div>

<style>
  div {
    max-height: min(34rem, 90vh);
    padding: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--sheet);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  .close {
    display: none;
  }

  /* Before iOS 18.3, a tap outside does not close it. */
  :global([data-phone]) .close {
    position: sticky;
    top: 0;
    z-index: 1;
    display: block;
    text-align: right;
    pointer-events: none;
  }

  .close button {
    pointer-events: auto;
  }

  /* On a phone it stays in the middle. Beside its button, WebKit lets it run off the top of the screen. */
  @supports (position-area: bottom) {
    :global(html:not([data-phone])) div {
      margin: 3px;
      position-area: bottom span-right;
      position-try-fallbacks:
        flip-block,
        flip-inline,
        flip-block flip-inline,
        left span-all,
        right span-all;
    }
  }
</style>
