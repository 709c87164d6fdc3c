<script lang="ts">
  import { waiting } from '../session/waiting.svelte.ts';
</script>

<!-- As a popover, it is drawn over an open dialog too. -->
{#if waiting.isLong}
  <div class="screen-only" popover="manual" role="status" {@attach (bar) => bar.showPopover()}>
    <progress aria-label="Working"></progress>
  </div>
{/if}

<style>
  div {
    inset: 0 0 auto;
    width: 100%;
    max-width: none;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: none;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.9rem;
    margin-top: -0.2rem;
  }
</style>
