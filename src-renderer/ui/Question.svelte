<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The label of the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }
  const { title, action, onconfirm, onclose, children }: Props = $props();
</script>

<!-- For a step that is probably a slip, so Enter goes back. -->
<Dialog {title} {onclose}>
  {@render children()}
  {#snippet footer()}
    <button onclick={onconfirm}>{action}</button>
    <button class="primary" onclick={onclose}>Go back</button>
  {/snippet}
</Dialog>
