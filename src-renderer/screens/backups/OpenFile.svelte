<script lang="ts">
  import type { CopyReport } from '../../../shared/journal/copies.ts';
  import { Lazy } from '../../ui/lazy.svelte.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import FileButton from '../../ui/FileButton.svelte';

  /** `onchange` follows every attempt, as a file that is refused may still have been set aside for Home to list. */
  const { onchange }: { onchange?: () => void } = $props();
  const mergeDialog = new Lazy(() => import('./MergeDialog.svelte'));
  let report = $state.raw<CopyReport>();
  let busy = $state(false);

  async function open(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    busy = true;
    try {
      const answer = await call('openFile', bytes);
      if (answer.relation === 'new') route.go(pathTo('c', answer.campaign));
      else report = answer;
    } finally {
      busy = false;
      onchange?.();
    }
  }
</script>

<FileButton label={busy ? 'Opening…' : 'Open a file'} kind="campaign" accept=".json" onfile={open} />
{#if report && mergeDialog.component}<mergeDialog.component {report} onclose={() => (report = undefined)} />{/if}
