<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { pieces, onclose }: { pieces: string[]; onclose: () => void } = $props();
  let copied = $state(0);

  async function copy(index: number): Promise<void> {
    await navigator.clipboard.writeText(pieces[index] ?? '');
    copied = index + 1;
  }
</script>

<Dialog title="Copy for Discord" {onclose}>
  <p role="status">
    {#if copied === 0}Each piece fits in one message. Copy one, paste it, and come back for the next.
    {:else}Piece {copied} of {pieces.length} is copied, ready to paste.{/if}
  </p>
  {#snippet footer()}
    {#if copied > 1}<button onclick={() => copy(copied - 2)}>Back to piece {copied - 1}</button>{/if}
    <button class="primary" onclick={() => (copied < pieces.length ? copy(copied) : onclose())}>
      {copied < pieces.length ? `Copy piece ${copied + 1} of ${pieces.length}` : 'Done'}
    </button>
  {/snippet}
</Dialog>
