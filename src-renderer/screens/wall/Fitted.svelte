<script lang="ts">
  import type { Snippet } from 'svelte';

  /** In pixels. The largest is a share of the window's height. */
  const SMALLEST = 11;
  const LARGEST_SHARE = 0.04;

  const { children }: { children: Snippet } = $props();

  /** Nobody scrolls a wall, so the text takes the largest size at which all of it shows. */
  function fit(box: HTMLElement): () => void {
    function resize(): void {
      for (let size = Math.round(innerHeight * LARGEST_SHARE); size >= SMALLEST; size--) {
        box.style.fontSize = `${size}px`;
        if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
      }
    }
    const resized = new ResizeObserver(resize);
    const rewritten = new MutationObserver(resize);
    resized.observe(box);
    rewritten.observe(box, { subtree: true, childList: true, characterData: true });
    void document.fonts.ready.then(resize);
    return () => {
      resized.disconnect();
      rewritten.disconnect();
    };
  }
</script>

<div {@attach fit}>{@render children()}</div>

<style>
  div {
    height: 100%;
    overflow: auto;
    line-height: 1.2;
  }

  div :global(.name) {
    font-size: 1em;
  }

  div :global(:is(.fine, thead th)) {
    font-size: 0.7em;
  }

  div :global(:is(th, td)) {
    padding-block: 0.15em;
  }
</style>
