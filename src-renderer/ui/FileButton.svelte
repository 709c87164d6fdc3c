<script lang="ts">
  import { checkSize, type MAX_BYTES } from '../../shared/base/files.ts';
  import { Refusal } from '../../shared/base/refusal.ts';
  import { notices } from './notices.svelte.ts';

  interface Props {
    label: string;
    kind: keyof typeof MAX_BYTES;
    accept?: string;
    /** It may refuse the file. */
    onfile: (bytes: Uint8Array<ArrayBuffer>, name: string) => unknown;
  }
  /** Opens a file that is chosen, or dropped anywhere on the screen. */
  const { label, kind, accept, onfile }: Props = $props();
  let input: HTMLInputElement;

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    notices.dismiss();
    try {
      checkSize(kind, file.size);
      await onfile(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      notices.show({ text: `${file.name} was not opened. ${error.message}`, failure: true });
    }
  }

  function onchange(): void {
    void open(input.files?.[0]);
    input.value = '';
  }

  /** Text that is dragged into a box is the box's business. */
  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void open(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

<button type="button" title="Or drop the file on this page" onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" {accept} aria-label="A {kind} file" hidden {onchange} />
