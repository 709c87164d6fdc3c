<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusStart } from './focus-start.ts';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, onclose, wide = false, children, footer }: Props = $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    focusStart(dialog.querySelector('.body'), dialog.querySelector<HTMLElement>('footer .primary'));
    return () => opener?.focus();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach show}>
  <div class="head row spread nowrap">
    <h2 {id}>{title}</h2>
    <button class="quiet" aria-label="Close" onclick={onclose}>×</button>
  </div>
  <div class="body stack">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 36rem;
    max-width: 96vw;
    max-height: 92vh;
    margin-top: 4vh;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 8px;
    background: var(--sheet);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: rgb(20 12 4 / 0.5);
  }

  .wide {
    width: 50rem;
  }

  .head {
    padding: 0.6rem 0.6rem 0.5rem 1.1rem;
    border-bottom: 3px double var(--rule);
  }

  .body {
    position: relative;
    padding: 0.9rem 1.1rem;
    overflow: auto;
  }

  footer {
    justify-content: end;
    padding: 0.6rem 1.1rem;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
</style>
