<script lang="ts">
  import type { Snippet } from 'svelte';
  import icon from '../../../build/icon.svg';
  import { switchTheme } from '../../session/theme.ts';
  import HelpButton from '../manual/HelpButton.svelte';

  /** The frame of every screen outside a campaign. */
  const { title, children }: { title?: string; children: Snippet } = $props();

  /** The keyboard and the screen reader start at the top, unless the screen has a better place for them. */
  function arrive(main: HTMLElement): void {
    scrollTo(0, 0);
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>{title ? `${title} – ` : ''}Muster Roll</title></svelte:head>

<header>
  <div class="row spread">
    <a class="row name" href="#/"><img src={icon} alt="" width="34" height="34" />Muster Roll</a>
    <div class="row tools">
      <button class="small" onclick={switchTheme}>Light or dark</button>
      <HelpButton />
    </div>
  </div>
</header>
<main class="stack" tabindex="-1" {@attach arrive}>{@render children()}</main>

<style>
  header {
    border-bottom: 3px double #7a5a3c;
    background: var(--spine);
  }

  header > div,
  main {
    max-width: 66rem;
    margin: auto;
    padding: 0.6rem 1.2rem;
  }

  main {
    padding-block: 1.2rem;
  }

  .name {
    font-size: 1.5rem;
  }

  /* The manual's dialog is in the header too, and keeps the page's colours. */
  .name,
  .tools > :global(:is(button, button:hover)) {
    background: none;
    color: var(--on-spine);
    --accent: #f09a85;
  }
</style>
