<script lang="ts">
  import type { RestorePreview } from '../../../shared/api.ts';
  import PreviewDialog from '../../parts/wizard/PreviewDialog.svelte';
  import Capped from '../../ui/Capped.svelte';

  interface Props {
    title: string;
    preview: RestorePreview;
    onconfirm: () => void;
    onclose: () => void;
  }
  const { title, preview, onconfirm, onclose }: Props = $props();
</script>

<PreviewDialog {title} action="Restore" {preview} {onconfirm} {onclose}>
  <section>
    <h3>What the chronicle will say</h3>
    <Capped things={preview.entries} first={5}>
      {#snippet line({ title, provenance })}
        <div class="row spread"><span class="name">{title}</span> <span class="fine">{provenance}</span></div>
      {/snippet}
    </Capped>
    {#if preview.entries.length === 0}<p class="faint">Nothing new. It has the same entries as today.</p>{/if}
  </section>
</PreviewDialog>
