<script lang="ts">
  import { checkSize } from '../../shared/import/limits.ts';
  import type { CopyReport } from '../../shared/keeping.ts';
  import { Lazy } from '../app/lazy.svelte.ts';
  import { notices, sentenceOf } from '../app/notices.svelte.ts';
  import { pathTo, route } from '../app/route.svelte.ts';
  import { call } from '../client.svelte.ts';

  const mergeDialog = new Lazy(() => import('../backups/MergeDialog.svelte'));
  let input: HTMLInputElement;
  let report = $state.raw<CopyReport>();
  let busy = $state(false);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    notices.dismiss();
    busy = true;
    try {
      checkSize('campaign', file.size);
      const answer = await call('openFile', new Uint8Array(await file.arrayBuffer()));
      if (answer.relation === 'new') route.go(pathTo('c', answer.campaign));
      else report = answer;
    } catch (error) {
      notices.show({ text: `${file.name} was not opened. ${sentenceOf(error)}`, failure: true });
    }
    busy = false;
  }

  function onchange(): void {
    void open(input.files?.[0]);
    input.value = '';
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<button title="Or drop a campaign file on this page" disabled={busy} onclick={() => input.click()}>
  {busy ? 'Opening…' : 'Open a file'}
</button>
<input bind:this={input} type="file" accept=".json" aria-label="A campaign file" hidden {onchange} />
{#if report && mergeDialog.component}<mergeDialog.component {report} onclose={() => (report = undefined)} />{/if}
