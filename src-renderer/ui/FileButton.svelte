<script lang="ts">
  import { checkSize, type MAX_BYTES } from '../../shared/base/files.ts';
  import { Refusal } from '../../shared/base/refusal.ts';
  import { notices } from './notices.svelte.ts';

  interface Props {
    label: string;
    kind: keyof typeof MAX_BYTES;
    accept?: string;
    multiple?: boolean;
    /** It may refuse the file. */
    onfile: (bytes: Uint8Array<ArrayBuffer>, name: string) => unknown;
  }
  /** Opens a file that is chosen, or dropped anywhere on the screen. */
  const { label, kind, accept, multiple = false, onfile }: Props = $props();
  let input: HTMLInputElement;

  async function open(file: File): Promise<void> {
    try {
      checkSize(kind, file.size);
      await onfile(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      notices.show({ text: `${file.name} was not opened. ${error.message}`, failure: true });
    }
  }

  async function openAll(files: File[]): Promise<void> {
    notices.dismiss();
    for (const file of multiple ? files : files.slice(0, 1)) await open(file);
  }

  function onchange(): void {
    void openAll([...(input.files ?? [])]);
    input.value = '';
  }

  /** Text that is dragged into a box is the box's business. */
  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void openAll([...event.dataTransfer.files]);
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

<button type="button" title="Or drop the file on this page" onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" {accept} {multiple} aria-label="A {kind} file" hidden {onchange} />
